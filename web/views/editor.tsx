import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { readRole } from "../../src/document/index.js";
import { roleMeaning, rolesetMeaning } from "../../src/events/index.js";
import { rolesetNames } from "../../src/lexicon/index.js";
import { roleHue } from "../../src/render/parts/index.js";
import { replacing } from "../state/corrections.js";
import { type FrameDraft, faultOf, type RoleDraft, rolesetsFor, toFrame, withPhrase } from "../state/draft.js";
import type { Line } from "../state/reading.js";
import { rolesOf } from "../state/session.js";
import { Button, type Choices, Select, TextField } from "./controls.js";
import { Dialog } from "./dialog.js";
import { Picture } from "./sentence-card.js";
import type { ViewProps } from "./view.js";

/** The roles with their meanings: the roleset's own first, then the modifiers, then the rest. */
function roleChoices(roles: readonly string[], roleset: string): Choices<string> {
  const numbers = rolesetNames(roleset)?.roles;
  const rank = (role: string): number => {
    const { group, number = "" } = readRole(role);
    return group === "adjunct" ? 1 : group !== "core" ? 3 : !numbers || number in numbers ? 0 : 2;
  };
  return [...new Set(roles)]
    .sort()
    .sort((a, b) => rank(a) - rank(b) || a.length - b.length)
    .map((role) => [role, `${role}: ${roleMeaning(roleset, role)}`]);
}

interface RoleProps {
  readonly line: Line;
  readonly role: RoleDraft;
  readonly name: string;
  readonly choices: Choices<string>;
  readonly words: Choices<number>;
  readonly active: boolean;
  onActive(): void;
  /** Gets nothing when the role is removed. */
  onChange(role?: RoleDraft): void;
}

function RoleFields({ line, role, name, choices, words, active, onActive, onChange }: RoleProps): VNode {
  const { first, last, head } = role;
  const stretch = (from: number, to: number): void => onChange(withPhrase(line.whole.tokens, role, from, to));
  return (
    <fieldset
      class={`row fields role ${roleHue(role.role)}`}
      aria-label={name}
      aria-current={active}
      onFocusIn={onActive}
    >
      <Select label="Role" choices={choices} value={role.role} onChange={(own) => onChange({ ...role, role: own })} />
      <Select label="From" choices={words} value={first} onChange={(word) => stretch(word, Math.max(word, last))} />
      <Select label="To" choices={words} value={last} onChange={(word) => stretch(Math.min(first, word), word)} />
      <Select
        label="Head"
        choices={words.filter(([word]) => word === head || (first <= word && word <= last))}
        value={head}
        onChange={(word) => onChange({ ...role, head: word })}
      />
      <Button look="link" onClick={() => onChange()}>
        Remove
      </Button>
    </fieldset>
  );
}

/** The sentence's words as buttons: one click makes a word the role's phrase, and a second stretches it. */
function WordPicker({ line, role, onChange }: Pick<RoleProps, "line" | "role" | "onChange">): VNode {
  const { tokens } = line.whole;
  const [anchor, setAnchor] = useState<number>();
  const pick = (word: number): void => {
    onChange(withPhrase(tokens, role, anchor ?? word, word));
    setAnchor(anchor === undefined ? word : undefined);
  };
  return (
    <div class={`words ${roleHue(role.role)}`}>
      <p class="small">
        Click the {anchor === undefined ? "first" : "last"} word of {role.role}’s phrase.
      </p>
      {tokens.map(({ text, start }, word) => (
        <button
          key={start}
          type="button"
          tabIndex={-1}
          aria-pressed={role.first <= word && word <= role.last}
          onClick={() => pick(word)}
        >
          {text}
        </button>
      ))}
    </div>
  );
}

interface EditorProps extends ViewProps {
  readonly line: Line;
  readonly draft: FrameDraft;
  /** The role to start with. */
  readonly role?: number;
  onClose(): void;
}

export function Editor({ workbench, work, line, draft: opened, role: firstRole, onClose }: EditorProps): VNode {
  const { whole, text } = line;
  const [draft, setDraft] = useState(opened);
  const [active, setActive] = useState(firstRole);
  const { predicate, roleset, roles, original } = draft;
  const known = useMemo(() => rolesOf(work), []);
  const choices = roleChoices([...known, ...roles.map(({ role }) => role)], roleset);
  const words = whole.tokens.map((token, word) => [word, `${token.text} (${word + 1})`] as const);
  const free = words.filter(([word]) => whole.frames.every((frame) => frame === original || frame.predicate !== word));
  const senses = rolesetsFor(whole.tokens[predicate]);
  const frame = toFrame(whole, text, draft);

  const focusRole = (at?: number): void =>
    document.querySelectorAll<HTMLElement>("dialog .role .field:first-child select")[at ?? -1]?.focus();
  useLayoutEffect(() => focusRole(active), [roles.length]);
  const setRole = (at: number, role?: RoleDraft): void => {
    setDraft({ ...draft, roles: role ? roles.with(at, role) : roles.toSpliced(at, 1) });
    if (!role) setActive(roles.length > 1 ? Math.max(0, at - 1) : undefined);
  };
  const addRole = (): void => {
    const [role] = choices.find(([name]) => roles.every((own) => own.role !== name)) ?? ["ARG0"];
    const isFree = (word: number): boolean =>
      word !== predicate && roles.every(({ first, last }) => word < first || word > last);
    const [word] = words.find(([own]) => isFree(own)) ?? words[0];
    setDraft({ ...draft, roles: [...roles, { role, first: word, last: word, head: word }] });
    setActive(roles.length);
  };
  const save = (): void => {
    if (!original || draft !== opened) workbench.correct(replacing(line, original?.predicate, frame));
  };
  const remove = (): void => {
    workbench.correct(replacing(line, original?.predicate));
    document.querySelector("dialog")?.close();
  };
  const actions = (
    <>
      <Button onClick={addRole}>Add a role</Button>
      {original && <Button onClick={remove}>Remove the predicate</Button>}
    </>
  );
  const title = original ? "Correct a frame" : "Add a predicate";
  return (
    <Dialog title={title} actions={actions} fault={faultOf(whole, draft)} onSave={save} onClose={onClose}>
      <Picture sentence={whole} frame={frame} onPick={focusRole} />
      <div class="row fields">
        <Select
          label="Predicate"
          choices={free}
          value={predicate}
          onChange={(word) => setDraft({ ...draft, predicate: word, roleset: rolesetsFor(whole.tokens[word])[0] })}
        />
        <Select
          label="Sense"
          choices={[...new Set([...senses, roleset])].map((id) => [
            id,
            `${id}: ${rolesetMeaning(id) ?? "not in the frame files"}`,
          ])}
          value={roleset}
          onChange={(id) => setDraft({ ...draft, roleset: id })}
        />
        <TextField
          label="Or any roleset"
          hint="A name without spaces, such as sell.01"
          pattern="\S+"
          value={roleset}
          onChange={(id) => setDraft({ ...draft, roleset: id })}
        />
      </div>
      {roles.map((role, at) => (
        <RoleFields
          key={at}
          line={line}
          role={role}
          name={`Role ${at + 1}`}
          choices={choices}
          words={words}
          active={at === active}
          onActive={() => setActive(at)}
          onChange={(own) => setRole(at, own)}
        />
      ))}
      {active !== undefined && (
        <WordPicker key={active} line={line} role={roles[active]} onChange={(own) => setRole(active, own)} />
      )}
    </Dialog>
  );
}
