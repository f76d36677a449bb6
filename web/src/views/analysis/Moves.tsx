import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import * as say from "#catalogue";
import type { BoardView } from "../../engine/questions";
import type { Study } from "../../state/study";
import { readable } from "../../state/tree";
import { t } from "../../text/language";
import { glyphText, tagOf, titleOf } from "../../text/records";
import { Button } from "../common/Button";
import { useFollowing } from "../common/scrolling";
import { TypedMove } from "../common/TypedMove";
import { Comment, Variations } from "./Variations";

/** From the best to the worst. */
const MOVE_GLYPHS = [3, 1, 5, 6, 2, 4];

export function Moves({ study }: { study: Study }) {
  const { tree, node } = study;
  const list = useFollowing<HTMLDivElement>("[aria-current=true]", [node]);
  const [first] = tree.root.children;
  // The engine's lines change many times a second, and these don't.
  const moves = useMemo(() => first && <Variations study={study} first={first} />, [tree, node]);
  const title = titleOf(study.saved.record);
  return (
    <section class="card moves" aria-label={t(say.kMovesHeading)}>
      <h2>{title || t(say.kMovesHeading)}</h2>
      <div ref={list} class="main-line line">
        <Comment comments={tree.root.comments} />
        {moves}
      </div>
      {study.isInVariation && (
        <div class="buttons">
          <Button icon="back" onClick={() => study.backToGame()}>
            {t(say.kBackToGame)}
          </Button>
          <Button icon="up" onClick={() => study.promote()}>
            {t(say.kPromoteLine)}
          </Button>
        </div>
      )}
    </section>
  );
}

/** What can be written about the move on the board. */
export function Notes({ study, view }: { study: Study; view: BoardView }) {
  const { node, saved } = study;
  const field = useRef<HTMLTextAreaElement>(null);
  const place = saved.path.join();
  const shownPlace = useRef(place);
  useLayoutEffect(() => {
    // What is being typed is ahead of what has been stored.
    const isTyping = document.activeElement === field.current && shownPlace.current === place;
    if (field.current && !isTyping) field.current.value = readable(node.comments);
    shownPlace.current = place;
  }, [node]);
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
      <label class="field">
        {t(say.kComment)}
        <textarea
          ref={field}
          rows={2}
          onInput={(event) => study.comment(event.currentTarget.value)}
        />
      </label>
      <div class="buttons">
        <Button icon="bin" idle={!node.parent} onClick={() => study.deleteFromHere()}>
          {t(say.kDeleteFromHere)}
        </Button>
        <Button icon="undo" onClick={() => study.undo()}>
          {t(say.kUndoButton)}
        </Button>
      </div>
      <TypedMove view={view} onMove={(text) => study.move(text)} />
      {tags.length > 0 && (
        <details>
          <summary>{t(say.kTags)}</summary>
          {tags.map(({ name, value }, index) => (
            <p key={index} class="aside">{`${name}: ${value}`}</p>
          ))}
        </details>
      )}
    </section>
  );
}
