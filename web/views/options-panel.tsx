import type { VNode } from "preact";
import type { Options } from "../state/settings.js";
import { Button, Check, type Props, Select, TextField } from "./controls.js";

const FORMAT_NAMES: Readonly<Record<Options["format"], string>> = {
  "": "By name and content",
  text: "Running text",
  lines: "A sentence a line",
  tokens: "Tokens, a sentence a line",
  markdown: "Markdown",
  html: "HTML",
  email: "Mail",
  docx: "Word",
  pdf: "PDF",
  subtitles: "Subtitles",
  table: "CSV or TSV",
  json: "A JSON array",
  jsonl: "JSON lines",
  conllu: "CoNLL-U",
  conll09: "CoNLL-2009",
  conll08: "CoNLL-2008",
  conll12: "CoNLL-2012",
};

/** The command's flags for reading and labelling. */
export function OptionsPanel({ workbench }: Props): VNode {
  const { options, files } = workbench.state;
  const bound = <Name extends keyof Options>(name: Name) => ({
    value: options[name],
    onChange: (value: Options[Name]) => workbench.set({ options: { ...options, [name]: value } }),
  });
  const set = Object.values(options).filter(Boolean).length;
  return (
    <details class="small">
      <summary>Input options{set > 0 && ` (${set} set)`}</summary>
      <div class="row fields">
        <Select
          label="Format"
          choices={Object.entries(FORMAT_NAMES) as [Options["format"], string][]}
          {...bound("format")}
        />
        <TextField label="A table’s text column" {...bound("column")} />
        <TextField label="Its id column" {...bound("idColumn")} />
        <TextField label="Its date column" {...bound("dateColumn")} />
        <TextField label="Its speaker column" {...bound("speakerColumn")} />
      </div>
      <div class="row fields">
        <TextField label="When the text was written" hint="2026-03-10" {...bound("date")} />
        <TextField label="Who “I” is" {...bound("speaker")} />
      </div>
      <div class="row checks">
        <Check label="A line break ends a sentence" {...bound("lineBreaks")} />
        <Check label="Each core role once" {...bound("uniqueCoreRoles")} />
        <Check label="Find a corpus’s predicates anew" {...bound("detectPredicates")} />
        <Check label="CoNLL-2009’s gold syntax" {...bound("goldSyntax")} />
        {files && <Button onClick={() => workbench.label(files)}>Read the files again</Button>}
      </div>
    </details>
  );
}
