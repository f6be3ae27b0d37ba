import { checkMessage, mediaUrls } from "./limits/messages.js";
import { APPLICATION_ID, ApiError, Flag, flatten, refuse } from "./protocol.js";

export function blankMessage(world, channelId, extra) {
  return {
    id: world.snowflake(),
    channel_id: channelId,
    type: 0,
    author: world.user(APPLICATION_ID),
    timestamp: new Date(world.now()).toISOString(),
    edited_timestamp: null,
    content: "",
    embeds: [],
    components: [],
    attachments: [],
    mentions: [],
    mention_roles: [],
    mention_everyone: false,
    pinned: false,
    tts: false,
    flags: 0,
    ...extra,
  };
}

/** A message as the bot sees it: file bytes and the stand-in's notes stay behind. */
export function onWire({ pings, allowed_mentions, attachments, ...message }) {
  return { ...message, attachments: attachments.map(({ data, ...attachment }) => attachment) };
}

export function storedMessage(world, id) {
  if (!world.messages.has(id)) throw new ApiError(404, 10008, "Unknown Message");
  return world.messages.get(id);
}

export function changeMessage(world, id, { method, body, files }, notified) {
  const message = storedMessage(world, id);
  if (method === "DELETE") return void world.messages.delete(id);
  if (method === "GET") return onWire(message);
  return onWire(editMessage(world, message, body, files, notified));
}

export function editMessage(world, message, body, files, notified) {
  const edited = { ...message, edited_timestamp: new Date(world.now()).toISOString() };
  return writeMessage(world, edited, body, files, notified);
}

/** Merges a request into `base`, checks the result and stores it. `notified` applies with no `allowed_mentions`. */
export function writeMessage(world, base, body = {}, files = [], notified = ["users"]) {
  const listed = (id) => body.attachments?.find((attachment) => String(attachment.id) === id);
  const kept = base.attachments.filter(({ id }) => body.attachments === undefined || listed(id));
  const added = files
    .filter(({ slot }) => !body.attachments || listed(slot))
    .map((file) => attachmentOf(world, file, listed(file.slot)));
  const pick = (key, empty) => (body[key] === undefined ? base[key] : (body[key] ?? empty));
  const message = {
    ...base,
    content: pick("content", ""),
    embeds: pick("embeds", []),
    components: pick("components", []),
    attachments: [...kept, ...added],
    allowed_mentions: body.allowed_mentions,
    flags: (base.flags & ~Flag.loading) | (body.flags & Flag.componentsV2),
  };
  refuse(checkMessage(message));
  if (![message.content.trim(), message.embeds, message.components, message.attachments].some((part) => part.length)) {
    throw new ApiError(400, 50006, "Cannot send an empty message");
  }
  if (body.flags & Flag.ephemeral && !(base.flags & Flag.ephemeral)) {
    const problems = ["the ephemeral flag came too late; the message is public"];
    world.violations.push({ code: "ephemeral-ignored", problems });
  }
  for (const { content_type: type, filename } of kept) {
    if (!type?.startsWith("image/") || mediaUrls(message).includes(`attachment://${filename}`)) continue;
    world.warnings.push(`${filename} is still attached after an edit but no longer shown in an embed or component`);
  }
  message.pings = pingsOf(message, notified);
  if (message.pings.length && !body.allowed_mentions) {
    world.warnings.push(`${message.pings.join(" ")} would notify: no allowed_mentions was sent`);
  }
  world.messages.set(message.id, message);
  return message;
}

function attachmentOf(world, { filename, type, data }, details) {
  const id = world.snowflake();
  const url = `${world.origin}/attachments/${id}`;
  return {
    id,
    filename: details?.filename ?? filename,
    description: details?.description,
    content_type: type,
    size: data.length,
    url,
    proxy_url: url,
    data: world.settings.record ? data : undefined,
  };
}

/** The mentions that would notify someone. Embeds never do. */
function pingsOf(message, notified) {
  const allowed = message.allowed_mentions ?? { parse: notified };
  const text = [message, ...flatten(message.components)].map(({ content }) => content).join("\n");
  return [...text.matchAll(/@everyone|@here|<@([!&]?)(\d+)>/g)]
    .filter(([, sigil, id]) => {
      const kind = !id ? "everyone" : sigil === "&" ? "roles" : "users";
      return allowed.parse?.includes(kind) || allowed[kind]?.includes(id);
    })
    .map(([mention]) => mention);
}
