import { useMemo } from "preact/hooks";
import * as say from "#catalogue";
import type { BoardView } from "../../engine/questions";
import type { Study } from "../../state/study";
import { type NoteField, placeOf } from "../../state/tree";
import { t } from "../../text/language";
import { glyphText, tagOf } from "../../text/records";
import { Button } from "../common/Button";
import { Choices } from "../common/Choices";
import { TypedMove } from "../common/TypedMove";

/** From the best to the worst. */
const MOVE_GLYPHS = [3, 1, 5, 6, 2, 4];
const RESULTS = ["1-0", "1/2-1/2", "0-1", "*"];
const LABELS = { preface: say.kPreface, comment: say.kComment, afterword: say.kAfterword };

function CommentField({ study, field }: { study: Study; field: NoteField }) {
  return (
    <label class="field">
      {t(LABELS[field])}
      <textarea
        rows={2}
        value={study.node[field]?.text ?? ""}
        disabled={study.arriving > 0}
        onInput={(event) => study.comment(field, event.currentTarget.value)}
      />
    </label>
  );
}

/** What can be written about the move on the board. */
export function Notes({ study, view }: { study: Study; view: BoardView }) {
  const { node, saved } = study;
  // These fields stay when their text is cleared.
  const hasAfterword = useMemo(() => !!node.afterword, [node]);
  const hasPreface = useMemo(() => !!node.preface || placeOf(node) > 0, [node]);
  const tags = saved.record.tags.filter(({ name }) => tagOf(saved.record, name));
  return (
    <section class="card notes">
      {node.parent && (
        <fieldset class="glyphs" aria-label={t(say.kGlyphs)}>
          {MOVE_GLYPHS.map((glyph) => (
            <Button
              key={glyph}
              pressed={node.glyphs.includes(glyph)}
              onClick={() => study.toggleGlyph(glyph)}
            >
              {glyphText(glyph)}
            </Button>
          ))}
        </fieldset>
      )}
      <CommentField study={study} field="comment" />
      {hasPreface && <CommentField study={study} field="preface" />}
      {hasAfterword && <CommentField study={study} field="afterword" />}
      <div class="buttons">
        <Button icon="bin" idle={!node.parent} onClick={() => study.deleteFromHere()}>
          {t(say.kDeleteFromHere)}
        </Button>
        <Button icon="undo" onClick={() => study.undo()}>
          {t(say.kUndoButton)}
        </Button>
      </div>
      <TypedMove view={view} onMove={(text) => study.move(text)} />
      <details>
        <summary>{t(say.kTags)}</summary>
        {tags.map(({ name, value }, index) => (
          <p key={index} class="aside">{`${name}: ${value}`}</p>
        ))}
        <Choices
          label={t(say.kResult)}
          options={RESULTS.map((result) => [result, result])}
          value={saved.record.result}
          onChange={(result) => study.setResult(result)}
        />
      </details>
    </section>
  );
}
