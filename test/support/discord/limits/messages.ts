import { Component, FILE_LIMIT, Flag, flatten } from "../protocol.js";
import { Problems } from "./problems.js";

const ButtonStyle = { link: 5, premium: 6 };
const SELECTS = [3, 5, 6, 7, 8];

export function mediaUrls({ embeds = [], components }) {
  const inEmbeds = embeds.flatMap(({ image, thumbnail, author, footer }) => [
    image?.url,
    thumbnail?.url,
    author?.icon_url,
    footer?.icon_url,
  ]);
  const inComponents = flatten(components).flatMap((part) =>
    [part, ...(part.items ?? [])].map((item) => item.media?.url),
  );
  return [...inEmbeds, ...inComponents].filter(Boolean);
}

/** The limits that a whole message breaks, once an edit has been merged in. */
export function checkMessage(message) {
  const problems = new Problems();
  const { content, embeds = [], components = [], flags = 0, allowed_mentions: mentions } = message;
  const parts = flatten(components);
  problems.size("content", content, 0, 2000);
  checkEmbeds(problems, embeds);
  for (const part of parts) checkComponent(problems, part);
  problems.unique("custom_id", parts.map((part) => part.custom_id).filter(Boolean));
  if (flags & Flag.componentsV2) {
    problems.unless(!content && !embeds.length, "components v2: content and embeds are not allowed");
    problems.size("components v2", parts, 1, 40);
    problems.size("components v2 text", parts.map((part) => part.content ?? "").join(""), 0, 4000);
  } else {
    problems.size("action rows", components, 0, 5);
    const allRows = components.every(({ type }) => type === Component.row);
    problems.unless(allRows, "components: only action rows without the v2 flag");
  }
  checkAttachments(problems, message);
  for (const kind of ["users", "roles"]) {
    const listed = problems.size(`allowed_mentions.${kind}`, mentions?.[kind], 0, 100);
    problems.unless(!(listed && mentions.parse?.includes(kind)), `allowed_mentions: ${kind} both parsed and listed`);
  }
  return problems.list;
}

export function checkModal(modal) {
  const problems = new Problems();
  problems.size("modal.title", modal.title, 1, 45);
  problems.size("modal.custom_id", modal.custom_id, 1, 100);
  problems.size("modal.components", modal.components, 1, 5);
  return problems.list;
}

function checkEmbeds(problems, embeds) {
  problems.size("embeds", embeds, 0, 10);
  let total = 0;
  for (const [at, embed] of embeds.entries()) {
    const text = (path, value, max) => {
      total += problems.size(`embeds[${at}].${path}`, value?.trim(), 0, max);
    };
    text("title", embed.title, 256);
    text("description", embed.description, 4096);
    text("footer.text", embed.footer?.text, 2048);
    text("author.name", embed.author?.name, 256);
    problems.size(`embeds[${at}].fields`, embed.fields, 0, 25);
    for (const [place, field] of (embed.fields ?? []).entries()) {
      text(`fields[${place}].name`, field.name, 256);
      text(`fields[${place}].value`, field.value, 1024);
    }
    const colour = embed.color ?? 0;
    problems.unless(Number.isInteger(colour) && colour >= 0 && colour <= 0xffffff, `embeds[${at}].color: not 24-bit`);
  }
  problems.unless(total <= 6000, `embeds: ${total} characters in total, over 6000`);
}

function checkComponent(problems, part) {
  if (part.custom_id != null || SELECTS.includes(part.type)) problems.size("custom_id", part.custom_id, 1, 100);
  if (part.type === Component.row) {
    const count = problems.size("action row", part.components, 1, 5);
    const allButtons = part.components?.every(({ type }) => type === Component.button);
    problems.unless(count <= 1 || allButtons, "action row: a select must be alone");
  } else if (part.type === Component.button) checkButton(problems, part);
  else if (part.type === Component.select) checkSelect(problems, part);
  else if (part.type === Component.section) {
    problems.size("section", part.components, 1, 3);
    problems.unless(part.accessory, "section: needs an accessory");
  } else if (part.type === Component.text) problems.size("text display", part.content, 1, 4000);
  else if (part.type === Component.gallery) problems.size("gallery", part.items, 1, 10);
}

function checkButton(problems, { label, emoji, style, url, custom_id: id }) {
  problems.size("button.label", label, emoji || style === ButtonStyle.premium ? 0 : 1, 80);
  problems.size("button.url", url, 0, 512);
  if (style === ButtonStyle.link) problems.unless(url && !id, "link button: needs url and no custom_id");
  else if (style !== ButtonStyle.premium) problems.unless(id && !url, "button: needs custom_id and no url");
}

function checkSelect(problems, { options = [], placeholder, max_values: most }) {
  const count = problems.size("select.options", options, 1, 25);
  problems.size("select.placeholder", placeholder, 0, 150);
  problems.unless(count === 0 || (most ?? 1) <= count, "select.max_values: more than its options");
  const values = options.map(({ value }) => value);
  problems.unique("select.options", values);
  for (const option of options) {
    problems.size("option.label", option.label, 1, 100);
    problems.size("option.value", option.value, 1, 100);
    problems.size("option.description", option.description, 0, 100);
  }
}

function checkAttachments(problems, message) {
  const { attachments = [] } = message;
  problems.size("attachments", attachments, 0, 10);
  for (const { filename, size, description } of attachments) {
    problems.unless(size <= FILE_LIMIT, `${filename}: ${size} bytes, over 10 MiB`);
    problems.size(`${filename} description`, description, 0, 1024);
  }
  for (const url of mediaUrls(message).filter((url) => url.startsWith("attachment://"))) {
    const name = url.slice("attachment://".length);
    const attached = attachments.some(({ filename }) => filename === name);
    problems.unless(/^[\w.-]+\.(png|jpe?g|webp|gif)$/i.test(name), `${url}: unsafe name or unsupported type`);
    problems.unless(attached, `${url}: no such attachment`);
  }
}
