#!/usr/bin/env python3
"""A small antichess engine on python-chess, with all of UCI that Misere's tools need.

docs/authors.md tests it step by step. Replace its parts with your own, one at a time.
"""

import sys
import time

import chess
import chess.variant

WIN = 10_000


def perft(board: chess.Board, depth: int) -> int:
    if depth == 0:
        return 1
    leaves = 0
    for move in list(board.legal_moves):
        board.push(move)
        leaves += perft(board, depth - 1)
        board.pop()
    return leaves


class Engine:
    def __init__(self, board: chess.Board) -> None:
        self.board = board
        self.mobility = 0  # what a legal move is worth, beside 100 for a man
        self.nodes = 0
        self.most_nodes = float("inf")
        self.deadline = float("inf")

    def set_position(self, words: list[str]) -> None:
        end = words.index("moves") if "moves" in words else len(words)
        if words[0] == "startpos":
            self.board.reset()
        else:
            self.board.set_fen(" ".join(words[1:end]))
        for word in words[end + 1:]:
            self.board.push(chess.Move.from_uci(word))

    def divide(self, depth: int) -> None:
        total = 0
        for move in list(self.board.legal_moves):
            self.board.push(move)
            leaves = perft(self.board, depth - 1)
            self.board.pop()
            print(f"{move.uci()}: {leaves}")
            total += leaves
        print(f"Nodes searched: {total}")

    def negamax(self, depth: int, alpha: int, beta: int) -> int:
        board = self.board
        self.nodes += 1
        if self.nodes > self.most_nodes or time.monotonic() > self.deadline:
            raise TimeoutError
        moves = list(board.legal_moves)
        if not moves:
            return WIN - board.ply()
        if depth <= 0 and len(moves) > 1:
            ours = chess.popcount(board.occupied_co[board.turn])
            theirs = chess.popcount(board.occupied) - ours
            return 100 * (theirs - ours) + self.mobility * len(moves)
        for move in moves:
            board.push(move)
            try:
                # A forced move is followed for a while beyond the depth.
                score = -self.negamax(depth - 1, -beta, -alpha) if depth > -8 else 0
            finally:
                board.pop()
            alpha = max(alpha, score)
            if alpha >= beta:
                break
        return alpha

    def go(self, limits: dict[str, int]) -> None:
        clock = limits.get("wtime" if self.board.turn == chess.WHITE else "btime")
        milliseconds = limits.get("movetime", float("inf") if clock is None else clock / 20)
        self.deadline = time.monotonic() + milliseconds / 1000
        self.nodes, self.most_nodes = 0, limits.get("nodes", float("inf"))
        moves = list(self.board.legal_moves)
        try:
            for depth in range(1, limits.get("depth", 50) + 1 if len(moves) > 1 else 0):
                best = -2 * WIN
                for move in list(moves):
                    self.board.push(move)
                    try:
                        score = -self.negamax(depth - 1, -2 * WIN, -best)
                    finally:
                        self.board.pop()
                    if score > best:
                        best = score
                        moves.insert(0, moves.pop(moves.index(move)))
                print(f"info depth {depth} score cp {best} nodes {self.nodes} pv {moves[0].uci()}",
                      flush=True)
        except TimeoutError:
            pass
        print(f"bestmove {moves[0].uci() if moves else '(none)'}")

    def run(self) -> None:
        for line in sys.stdin:
            match line.split():
                case ["uci"]:
                    print("id name Example")
                    print("option name Mobility type spin default 0 min 0 max 100")
                    print("uciok")
                case ["isready"]:
                    print("readyok")
                case ["setoption", "name", "Mobility", "value", value]:
                    self.mobility = int(value)
                case ["position", *words]:
                    self.set_position(words)
                case ["go", "perft", depth]:
                    self.divide(int(depth))
                case ["go", *words]:
                    self.go({key: int(value) for key, value in zip(words[::2], words[1::2])})
                case ["quit"]:
                    return
            sys.stdout.flush()


if __name__ == "__main__":
    Engine(chess.variant.AntichessBoard()).run()
