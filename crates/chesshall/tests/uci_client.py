"""Drives `chesshall uci` with python-chess's engine client, as a chess program would.

CHESSHALL_BIN names the binary. It needs `pip install chess`.
"""

import os
import unittest

import chess
import chess.engine
from chess.engine import Limit

MATE_IN_TWO = "r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - - 0 1"


class UciClient(unittest.TestCase):
    def setUp(self) -> None:
        self.engine = chess.engine.SimpleEngine.popen_uci([os.environ["CHESSHALL_BIN"], "uci"], timeout=60)
        self.addCleanup(self.engine.quit)

    def test_it_names_itself_and_its_options(self) -> None:
        self.assertTrue(self.engine.id["name"].startswith("chesshall"))
        self.assertLessEqual({"Hash", "Threads", "MultiPV", "Ponder", "Level"}, set(self.engine.options))
        self.assertLessEqual({"xiangqi", "war-shogi-chess"}, set(self.engine.options["UCI_Variant"].var))

    def test_mates_are_counted_in_moves_for_both_sides(self) -> None:
        board = chess.Board(MATE_IN_TWO)
        info = self.engine.analyse(board, Limit(mate=2))
        self.assertEqual(board.variation_san(info["pv"]), "1. Re8+ Rxe8 2. Rxe8#")
        for move, left in zip(info["pv"], [2, -1, 1]):
            self.assertEqual(self.engine.analyse(board, Limit(depth=6))["score"].relative.mate(), left)
            board.push(move)
        self.assertIsNone(self.engine.play(board, Limit(depth=3)).move)

    def test_stop_ends_an_endless_search(self) -> None:
        with self.engine.analysis(chess.Board()) as analysis:
            next(info for info in analysis if info.get("depth", 0) >= 5)
            analysis.stop()
            self.assertIn(analysis.wait().move, chess.Board().legal_moves)

    def test_multipv_gives_different_moves_best_first(self) -> None:
        self.engine.configure({"Threads": 2, "Hash": 4})
        lines = self.engine.analyse(chess.Board(), Limit(depth=7), multipv=4)
        scores = [line["score"].white() for line in lines]
        self.assertEqual(len({line["pv"][0] for line in lines}), 4)
        self.assertEqual(scores, sorted(scores, reverse=True))

    def test_it_keeps_to_the_moves_that_it_is_given(self) -> None:
        only = [chess.Move.from_uci("h2h3"), chess.Move.from_uci("g2g3")]
        self.assertIn(self.engine.play(chess.Board(MATE_IN_TWO), Limit(nodes=3000), root_moves=only).move, only)

    def test_pondering_survives_hits_and_misses_on_a_clock(self) -> None:
        board, clock = chess.Board(), Limit(white_clock=2, black_clock=2, white_inc=0.01, black_inc=0.01)
        for turn in range(6):
            answer = self.engine.play(board, clock, ponder=True)
            self.assertIn(answer.move, board.legal_moves)
            board.push(answer.move)
            unexpected = next(move for move in board.legal_moves if move != answer.ponder)
            board.push(answer.ponder if answer.ponder and turn % 2 == 0 else unexpected)

    def test_it_moves_with_no_time_left(self) -> None:
        for clock in [Limit(white_clock=0, black_clock=5), Limit(white_clock=0.01, black_clock=1, remaining_moves=1)]:
            self.assertIn(self.engine.play(chess.Board(), clock).move, chess.Board().legal_moves)

    def test_bad_lines_leave_it_working(self) -> None:
        for line in ["", "xyzzy", "position fen 8/8", "position startpos moves e2e5", "setoption name Hash value -1"]:
            self.engine.protocol.loop.call_soon_threadsafe(self.engine.protocol.send_line, line)
        self.engine.ping()
        self.assertEqual(self.engine.play(chess.Board(MATE_IN_TWO), Limit(depth=6)).move.uci(), "e2e8")


if __name__ == "__main__":
    unittest.main()
