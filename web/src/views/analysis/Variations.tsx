import type { ComponentChildren } from "preact";
import type { Study } from "../../state/study";
import { lineFrom, NULL_MOVE, placeOf, rivalsOf, type TreeNode } from "../../state/tree";
import type { Comment } from "../../storage/formats";
import { glyphText, numbered } from "../../text/records";

export function Remark({ comment }: { comment?: Comment }) {
  const text = comment?.text.trim();
  return text ? <span class="comment">{text}</span> : null;
}

interface Props {
  study: Study;
  first: TreeNode;
  /** Any other variation shows only its first move. Without this, all are shown whole. */
  unfolded?: Set<TreeNode>;
  /** The board can't show what follows a null move. */
  isUnreachable?: boolean;
}

/** A line with its comments, and its variations under the moves that they replace. */
export function Variations({ study, first, unfolded, isUnreachable = false }: Props) {
  const parts: ComponentChildren[] = [];
  let needsNumber = true;
  let isPastNullMove = isUnreachable;
  const isFolded = unfolded && placeOf(first) > 0 && !unfolded.has(first);
  for (const node of isFolded ? [first] : lineFrom(first)) {
    const rivals = rivalsOf(node);
    const variations = rivals.map((rival, index) => [
      <div key={index} class="variation line">
        <Variations
          study={study}
          first={rival}
          unfolded={unfolded}
          isUnreachable={isPastNullMove}
        />
      </div>,
      <Remark key={`after ${index}`} comment={rival.afterword} />,
    ]);
    isPastNullMove ||= node.move?.move === NULL_MOVE;
    const isCurrent = node === study.node;
    parts.push(
      <Remark comment={node.preface} />,
      <button
        type="button"
        tabIndex={node === first || isCurrent ? 0 : -1}
        aria-current={isCurrent}
        disabled={isPastNullMove}
        onClick={() => study.goTo(node)}
      >
        {node.move && numbered(node.move, needsNumber)}
        {node.glyphs.map(glyphText).join(" ")}
      </button>,
      <Remark comment={node.comment} />,
      placeOf(node) === 0 && <Remark comment={node.afterword} />,
      variations,
    );
    needsNumber = rivals.length > 0 || !!node.comment?.text;
  }
  if (isFolded && first.children.length > 0) parts.push(<span class="comment">…</span>);
  return <>{parts}</>;
}
