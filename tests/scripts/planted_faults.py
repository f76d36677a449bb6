"""Plants faults in the manual's example engine, and checks that --random finds and names each.

Usage: planted_faults.py MISERE_PERFT [SEED], or as an engine: planted_faults.py --plant FAULT
"""

import json
import pathlib
import subprocess
import sys
import time
from collections.abc import Iterator

try:
    import chess.variant
except ImportError:
    print("python-chess is missing")
    sys.exit(77)

sys.dont_write_bytecode = True
sys.path.append(str(pathlib.Path(__file__).parents[2] / "docs"))

# Each with its game, and a part of the cause that must be reported.
FAULTS = {
    "no-en-passant": ("antichess", "lacks en passant"),
    "no-en-passant-to-the-h-file": ("antichess", "lacks en passant"),
    "optional-en-passant": ("antichess", "a capture is compulsory"),
    "en-passant-leaves-the-pawn": ("antichess", "plays en passant wrongly"),
    "fen-without-en-passant": ("antichess", "misreads this FEN"),
    "no-king-promotion": ("antichess", "lacks promotion to a king"),
    "black-captures-only-to-a-queen": ("antichess", "by a capture"),
    "king-promotion-gives-a-queen": ("antichess", "plays promotion to a king"),
    "double-step-jumps": ("antichess", "allows a pawn's double step"),
    "only-one-king-moves": ("antichess", "lacks a king's"),
    "no-long-castling": ("giveaway", "lacks long castling"),
    "rook-keeps-its-right": ("giveaway", "plays a rook's"),
}


def faulty_board(fault: str) -> chess.Board:
    base = chess.variant.find_variant(FAULTS[fault][0] if fault in FAULTS else "antichess")

    class Board(base):  # type: ignore[misc, valid-type]
        def is_dropped(self, move: chess.Move) -> bool:
            match fault:
                case "no-en-passant":
                    return self.is_en_passant(move)
                case "no-en-passant-to-the-h-file":
                    return self.is_en_passant(move) and chess.square_file(move.to_square) == 7
                case "no-king-promotion":
                    return move.promotion == chess.KING
                case "black-captures-only-to-a-queen":
                    return (self.turn == chess.BLACK and self.is_capture(move)
                            and move.promotion not in (None, chess.QUEEN))
                case "only-one-king-moves":
                    return move.from_square in list(self.pieces(chess.KING, self.turn))[1:]
                case "no-long-castling":
                    return self.is_queenside_castling(move)
            return False

        def jumps(self) -> Iterator[chess.Move]:
            step = 8 if self.turn == chess.WHITE else -8
            home = chess.BB_RANK_2 if self.turn == chess.WHITE else chess.BB_RANK_7
            for square in self.pieces(chess.PAWN, self.turn) & home:
                if self.piece_at(square + step) and not self.piece_at(square + 2 * step):
                    yield chess.Move(square, square + 2 * step)

        @property
        def legal_moves(self) -> list[chess.Move]:
            moves = list(self.generate_legal_moves())
            if fault == "optional-en-passant" and moves and all(map(self.is_en_passant, moves)):
                return list(self.generate_pseudo_legal_moves())
            if fault == "double-step-jumps" and not any(map(self.is_capture, moves)):
                moves += self.jumps()
            return [move for move in moves if not self.is_dropped(move)]

        def push(self, move: chess.Move) -> None:
            stays = fault == "en-passant-leaves-the-pawn" and self.is_en_passant(move)
            rights = self.castling_rights
            is_rook = self.piece_type_at(move.from_square) == chess.ROOK
            if fault == "king-promotion-gives-a-queen" and move.promotion == chess.KING:
                move = chess.Move(move.from_square, move.to_square, chess.QUEEN)
            super().push(move)
            if stays:
                self._set_piece_at(move.to_square ^ 8, chess.PAWN, self.turn)
            if fault == "rook-keeps-its-right" and is_rook:
                self.castling_rights = rights & ~chess.BB_SQUARES[move.to_square] | (
                    rights & chess.BB_SQUARES[move.to_square] & self.occupied_co[not self.turn])

        def set_fen(self, fen: str) -> None:
            super().set_fen(fen)
            if fault == "fen-without-en-passant":
                self.ep_square = None

    return Board()


def compare(fault: str, variant: str, games: int) -> tuple[int, dict[str, object]]:
    engine = f"cmd={sys.executable},arg={__file__},arg=--plant,arg={fault}"
    seed = sys.argv[2] if len(sys.argv) > 2 else "0"
    done = subprocess.run([sys.argv[1], "--compare", engine, "--variant", variant, "--random",
                           str(games), "--seed", seed, "--json"], stdout=subprocess.PIPE)
    return done.returncode, json.loads(done.stdout)


def main() -> None:
    status, report = compare("none", "antichess", 2)
    assert status == 0 and report["ok"], report
    for fault, (variant, cause) in FAULTS.items():
        start = time.monotonic()
        status, report = compare(fault, variant, 200)
        print(f"{fault}: game {report['games']}, position {report['positions']}, "
              f"{time.monotonic() - start:.1f} s: {report.get('cause')}", flush=True)
        assert status == 1 and cause in str(report["cause"]), report


if sys.argv[1] == "--plant":
    from example_engine import Engine
    print("option name UCI_Variant type string default antichess")
    Engine(faulty_board(sys.argv[2])).run()
else:
    main()
