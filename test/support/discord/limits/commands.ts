import { Option } from "../protocol.js";
import { Problems } from "./problems.js";

const NAME = /^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u;
const LOCALES =
  "bg cs da de el en-GB en-US es-419 es-ES fi fr hi hr hu id it ja ko lt nl no pl pt-BR ro ru sv-SE th tr uk vi zh-CN zh-TW".split(
    " ",
  );

/** The limits that an autocomplete answer, or an option's choices, break. */
export function checkChoices(choices, optionType = Option.string) {
  const problems = new Problems();
  problems.size("choices", choices, 0, 25);
  for (const { name, value } of choices ?? []) {
    problems.size("choice.name", name, 1, 100);
    const type = optionType === Option.string ? "string" : "number";
    problems.unless(typeof value === type, `choice.value: must be a ${type}`);
    problems.size("choice.value", value, 0, 100);
  }
  return problems.list;
}

/** The limits that a list of commands breaks. */
export function checkCommands(commands) {
  const problems = new Problems();
  const slash = commands.filter(({ type }) => (type ?? 1) === 1);
  problems.size("slash commands", slash, 0, 100);
  problems.unique("slash commands", namesOf(slash));
  for (const command of slash) {
    const size = checkNode(problems, command, `/${command.name}`, 0);
    problems.unless(size <= 8000, `/${command.name}: ${size} characters, over 8000`);
  }
  return problems.list;
}

const namesOf = (nodes) => nodes.map(({ name }) => name);
const longest = (texts) => Math.max(...texts.map((text) => text.length));

/** Checks a command or an option, and returns its share of the command's 8000 characters. */
function checkNode(problems, node, path, depth) {
  const translations = (item, key) => {
    const localised = item[`${key}_localizations`] ?? {};
    for (const locale of Object.keys(localised)) {
      problems.unless(LOCALES.includes(locale), `${path}: unknown locale ${locale}`);
    }
    return [item[key] ?? "", ...Object.values(localised).filter((text) => text != null)];
  };
  const names = translations(node, "name");
  const descriptions = translations(node, "description");
  for (const name of names)
    problems.unless(NAME.test(name) && name === name.toLowerCase(), `${path}: bad name "${name}"`);
  for (const description of descriptions) problems.size(`${path} description`, description, 1, 100);
  let size = longest(names) + longest(descriptions);

  if (node.choices?.length) {
    problems.list.push(...checkChoices(node.choices, node.type).map((text) => `${path} ${text}`));
    problems.unless(!node.autocomplete, `${path}: both choices and autocomplete`);
    for (const choice of node.choices) size += longest(translations(choice, "name")) + String(choice.value).length;
  }
  checkOptions(problems, node, path, depth);
  for (const option of node.options ?? []) size += checkNode(problems, option, `${path} ${option.name}`, depth + 1);
  return size;
}

function checkOptions(problems, node, path, depth) {
  const options = node.options ?? [];
  problems.size(`${path} options`, options, 0, 25);
  problems.unique(`${path} options`, namesOf(options));
  for (const locale of LOCALES.filter((locale) => options.some((option) => option.name_localizations?.[locale]))) {
    const namesIn = ({ name, name_localizations: localised }) => [...new Set([name, localised?.[locale] ?? name])];
    problems.unique(`${path} options in ${locale}`, options.flatMap(namesIn));
  }
  const nested = options.filter(({ type }) => type <= Option.group).length;
  problems.unless(nested === 0 || nested === options.length, `${path}: subcommands mixed with plain options`);
  const fits = node.type === Option.group ? options.every(({ type }) => type === Option.subcommand) : nested === 0;
  problems.unless(depth === 0 || fits, `${path}: invalid nesting`);
  const late = options.some((option, at) => option.required && at > 0 && !options[at - 1].required);
  problems.unless(!late, `${path}: required option after an optional one`);
}
