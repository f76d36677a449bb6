#include "engine/tablebase/retrograde.hpp"

#include "engine/tablebase/exits.hpp"

namespace misere {
namespace {

template <int Step>
Bitboard slide(Bitboard men, Bitboard empty) {
  const auto by = [](Bitboard set, int step) { return step > 0 ? set << step : set >> -step; };
  empty &= landing_squares(Step);
  for (const int step : {Step, 2 * Step, 4 * Step}) {
    men |= empty & by(men, step);
    empty &= by(empty, step);
  }
  return shift<Step>(men);
}

// The empty squares that a piece can reach from any of `squares`.
Bitboard spread(PieceType type, Bitboard squares, Bitboard empty) {
  Bitboard reached = 0;
  if (type == kKing) {
    const Bitboard line = squares | beside(squares);
    reached = beside(squares) | shift<kNorth>(line) | shift<kSouth>(line);
  } else if (type == kKnight) {
    const Bitboard one = beside(squares);
    const Bitboard two = shift<2 * kEast>(squares) | shift<2 * kWest>(squares);
    reached =
        shift<2 * kNorth>(one) | shift<2 * kSouth>(one) | shift<kNorth>(two) | shift<kSouth>(two);
  }
  if (type == kBishop || type == kQueen) {
    reached |= slide<kNorthEast>(squares, empty) | slide<kNorthWest>(squares, empty) |
               slide<kSouthEast>(squares, empty) | slide<kSouthWest>(squares, empty);
  }
  if (type == kRook || type == kQueen) {
    reached |= slide<kNorth>(squares, empty) | slide<kSouth>(squares, empty) |
               slide<kEast>(squares, empty) | slide<kWest>(squares, empty);
  }
  return reached & empty;
}

struct Sets {
  Bitboard won = 0;
  Bitboard lost = 0;

  bool any() const { return (won | lost) != 0; }
};

// What is known of a row while it is being solved.
struct RowState {
  ResultRow exits;     // the best captures, or where there is none the best pawn moves
  Bitboard quiet = 0;  // there is no capture, so the pieces may move
  Bitboard open = 0;   // not decided yet
  Bitboard saved = 0;  // an exit is better than the loss that is being looked for
};

std::size_t rows_in_slice(const Layout& layout) {
  if (!layout.has_pawns()) return layout.rows_per_side();
  const int pieces = layout.slots() - layout.material().pawns();
  return std::size_t{1} << (6 * std::max(pieces, 0));
}

// Solves a slice, the rows that have the same pawns, backwards from its exits, one ply at a time.
// A piece's move can always be made in reverse, so one walk gives successors and predecessors.
class SliceSolver {
 public:
  SliceSolver(Table& table, const TableFamily& family)
      : table_(table),
        layout_(table.layout),
        rules_(family.rules()),
        exits_(family, layout_.lane()),
        size_(rows_in_slice(layout_)) {}

  void solve(std::size_t first_row, const std::atomic<bool>& stop) {
    if (stop) return;
    first_row_ = first_row;
    for (Side& side : sides_) side.reset(size_);
    for_each_row([this](Color us, std::size_t row) { set_up(us, row); });
    bool has_news = true;
    for (int plies = 0; (has_news || plies <= kFiftyMovePlies + 1) && !stop; ++plies) {
      if (!has_news && plies > 1) plies = kFiftyMovePlies + 1;
      if (plies == 1 || plies == kFiftyMovePlies + 1) {
        for_each_row([&](Color us, std::size_t row) { take_exits(us, row, plies > 1); });
      }
      decide();
      has_news = pass_back(plies);
    }
  }

 private:
  struct Side {
    void reset(std::size_t size) {
      states.assign(size, {});
      won.assign(size, 0);
      suspects.assign(size, {});
    }

    std::vector<RowState> states;
    std::vector<Bitboard> won;
    // What this ply decides: lanes that have a winning move, and lanes that may have lost.
    std::vector<Sets> suspects;
    std::vector<std::pair<std::size_t, Sets>> decided;
  };

  struct Men {
    Layout::Squares squares;
    Bitboard empty;
  };

  template <class Visit>
  void for_each_row(Visit visit) {
    for (const Color us : {kWhite, kBlack}) {
      for (std::size_t row = 0; row < size_; ++row) visit(us, row);
    }
  }

  Men men_of(std::size_t row) const {
    Men men{layout_.squares_of(first_row_ + row), ~Bitboard{0}};
    for (int slot = 0; slot < layout_.slots(); ++slot) men.empty &= ~bit(men.squares[slot]);
    return men;
  }

  // Calls `visit(row, symmetry, lanes)` for each move of a piece other than the lane, until that
  // returns false. `lanes` don't block the move, and `symmetry` leads to the other row.
  template <class Visit>
  void for_each_step(const Men& men, Color us, std::size_t row, Visit visit) const {
    for (int slot = layout_.slots() - 1; slot >= 0; --slot) {
      const Man man = layout_.man(slot);
      if (man.color != us || man.type == kPawn) continue;
      const Square from = men.squares[slot];
      const int place = 6 * (layout_.slots() - 1 - slot);
      const std::size_t rest = row - (std::size_t{from} << place);
      for (const Square to : SquaresOf(attacks_of(us, man.type, from, ~men.empty) & men.empty)) {
        const Bitboard lanes = ~(between(from, to) | bit(from) | bit(to));
        const bool goes_on = slot > 0 ? visit(rest + (std::size_t{to} << place), Unturned(), lanes)
                                      : step_first_man(men.squares, to, lanes, visit);
        if (!goes_on) return;
      }
    }
  }

  struct Unturned {
    Bitboard operator()(Bitboard set) const { return set; }
    Unturned inverse() const { return *this; }
  };

  // On the diagonal a position has two rows.
  template <class Visit>
  bool step_first_man(Layout::Squares squares, Square to, Bitboard lanes, Visit& visit) const {
    squares[0] = to;
    const auto turn = [&](Symmetry symmetry) {
      Layout::Squares turned{};
      for (int slot = 0; slot < layout_.slots(); ++slot) turned[slot] = symmetry(squares[slot]);
      return visit(layout_.row_of(turned), symmetry, lanes);
    };
    const Symmetry symmetry = layout_.confining(to);
    const Square confined = symmetry(to);
    return turn(symmetry) &&
           (file_of(confined) != rank_of(confined) || turn(symmetry.transposed()));
  }

  void set_up(Color us, std::size_t row) {
    const Men men = men_of(row);
    const std::optional<Board> board = layout_.board_of(men.squares);
    if (!board) return;
    const BestResults captures = exits_.captures(*board, us);
    const Bitboard quiet = men.empty & ~captures.any();
    RowState& state = sides_[us].states[row];
    state = {captures.row(), quiet, men.empty};
    if (quiet == 0) return;

    const BestResults steps = exits_.pawn_steps(*board, us);
    const ResultRow stepped = steps.row();
    state.exits.won |= stepped.won & quiet;
    state.exits.lost |= (stepped.lost | ~steps.any()) & quiet;
    state.exits.spoilt |= stepped.spoilt & quiet;

    Bitboard stuck = quiet & ~steps.any();
    if (layout_.lane().color == us) stuck &= ~spread(layout_.lane().type, men.empty, men.empty);
    if (stuck == 0) return;
    for_each_step(men, us, row, [&stuck](std::size_t /*row*/, auto /*symmetry*/, Bitboard lanes) {
      return (stuck &= ~lanes) != 0;
    });
    if (stuck != 0) end_game(us, row, *board, stuck);
  }

  void end_game(Color us, std::size_t row, Board board, Bitboard stuck) {
    board.put(layout_.lane().color, layout_.lane().type, first_square(stuck));
    const int wdl = TableValue::of_finished(LosingPosition::of(board, us, rules_)).wdl;
    sides_[us].states[row].open &= ~stuck;
    sides_[us].decided.push_back({row, {wdl > 0 ? stuck : 0, wdl < 0 ? stuck : 0}});
  }

  // The exits whose results are spoilt wait until the 50 moves are over.
  void take_exits(Color us, std::size_t row, bool with_spoilt) {
    RowState& state = sides_[us].states[row];
    const Bitboard due = with_spoilt ? state.exits.spoilt : ~state.exits.spoilt;
    state.saved = ~state.exits.lost | (with_spoilt ? 0 : state.exits.spoilt);
    sides_[us].suspects[row].won |= state.exits.won & due;
    sides_[us].suspects[row].lost |= state.exits.lost & due;
  }

  // Of some lanes without a capture, those in which every move of a piece loses.
  Bitboard without_escape(Color us, std::size_t row, Bitboard lanes) const {
    const Men men = men_of(row);
    const std::vector<Bitboard>& won = sides_[~us].won;
    if (layout_.lane().color == us) {
      lanes &= ~spread(layout_.lane().type, men.empty & ~won[row], men.empty);
    }
    if (lanes == 0) return 0;
    for_each_step(men, us, row, [&](std::size_t next, auto symmetry, Bitboard unblocked) {
      return (lanes &= symmetry.inverse()(won[next]) | ~unblocked) != 0;
    });
    return lanes;
  }

  void decide() {
    for_each_row([this](Color us, std::size_t row) {
      Side& side = sides_[us];
      if (!side.suspects[row].any()) return;
      const Sets suspects = std::exchange(side.suspects[row], {});
      RowState& state = side.states[row];
      Sets news{suspects.won & state.open,
                suspects.lost & state.open & ~suspects.won & ~state.saved};
      if (const Bitboard quiet = news.lost & state.quiet; quiet != 0) {
        news.lost ^= quiet ^ without_escape(us, row, quiet);
      }
      state.open &= ~(news.won | news.lost);
      if (news.any()) side.decided.emplace_back(row, news);
    });
  }

  // Records what was decided at `plies`, and makes suspects of its predecessors.
  bool pass_back(int plies) {
    bool has_news = false;
    for (const Color us : {kWhite, kBlack}) {
      for (const auto& [row, news] : sides_[us].decided) {
        record(us, row, news, plies);
        suspect_predecessors(~us, row, news);
        has_news = true;
      }
      sides_[us].decided.clear();
    }
    return has_news;
  }

  void suspect_predecessors(Color mover, std::size_t row, Sets news) {
    Side& side = sides_[mover];
    const auto suspect = [&side](std::size_t before, Bitboard winning, Bitboard losing) {
      const Bitboard quiet = side.states[before].quiet;
      side.suspects[before].won |= winning & quiet;
      side.suspects[before].lost |= losing & quiet;
    };
    const Men men = men_of(row);
    if (const Man lane = layout_.lane(); lane.color == mover) {
      suspect(row, spread(lane.type, news.lost, men.empty), spread(lane.type, news.won, men.empty));
    }
    for_each_step(men, mover, row, [&](std::size_t before, auto symmetry, Bitboard lanes) {
      suspect(before, symmetry(news.lost & lanes), symmetry(news.won & lanes));
      return true;
    });
  }

  void record(Color us, std::size_t row, Sets news, int plies) {
    sides_[us].won[row] |= news.won;
    if (us >= layout_.sides()) return;
    const std::size_t stored = us * layout_.rows_per_side() + first_row_ + row;
    const int size = plies > kFiftyMovePlies ? TableValue::kSpoiltWin : TableValue::kWin;
    table_.results[stored].set(news.won, size);
    table_.results[stored].set(news.lost, -size);
    for (const Square lane : SquaresOf(news.lost)) {
      table_.plies[Table::index_of({stored, lane})] =
          static_cast<std::uint8_t>(std::min(plies, TableValue::kMostPlies));
    }
  }

  Table& table_;
  const Layout& layout_;
  Rules rules_;
  Exits exits_;
  std::size_t size_;
  std::size_t first_row_ = 0;
  std::array<Side, 2> sides_;
};

// The first row of each slice that counts, those with the pawns furthest forward first.
std::vector<std::size_t> slices_in_order(const Layout& layout) {
  const std::size_t size = rows_in_slice(layout);
  std::vector<std::pair<int, std::size_t>> slices;
  for (std::size_t first = 0; first < layout.rows_per_side(); first += size) {
    std::size_t row = first;
    while (row < first + size && !layout.counts(row)) ++row;
    if (row == first + size) continue;
    int steps_left = 0;
    for (int slot = 0; slot < layout.material().pawns(); ++slot) {
      steps_left += 7 - relative_rank(layout.man(slot).color, layout.squares_of(row)[slot]);
    }
    slices.emplace_back(steps_left, first);
  }
  std::sort(slices.begin(), slices.end());
  std::vector<std::size_t> rows(slices.size());
  std::transform(slices.begin(), slices.end(), rows.begin(),
                 [](auto slice) { return slice.second; });
  return rows;
}

// With nothing but pawns no move can be taken back, so a search that remembers is enough.
class PawnSolver {
 public:
  PawnSolver(Table& table, const TableFamily& family)
      : table_(table), family_(family), known_(table.layout.rows()) {}

  void solve(const LosingPosition& position, Layout::Entry entry) {
    if (contains(known_[entry.row], entry.lane)) return;
    const TableValue value = best_by_successors(position, [this](const LosingPosition& child) {
                               return result_of(child);
                             })->value;
    table_.results[entry.row].set(bit(entry.lane), value.wdl);
    table_.plies[Table::index_of(entry)] = static_cast<std::uint8_t>(value.plies);
    known_[entry.row] |= bit(entry.lane);
  }

 private:
  TableValue result_of(const LosingPosition& child) {
    const Material material = Material::of(child.board());
    if (material.of_table() == table_.layout.material() && child.en_passant() == kNoSquare) {
      solve(child, table_.layout.locate(child.board(), material, child.side_to_move()));
    }
    return {family_.wdl(child)};
  }

  Table& table_;
  const TableFamily& family_;
  std::vector<Bitboard> known_;
};

}  // namespace

void solve_table(Table& head, const TableFamily& family, const std::atomic<bool>& stop) {
  if (head.layout.lane().type != kPawn) {
    SliceSolver solver(head, family);
    for (const std::size_t first_row : slices_in_order(head.layout)) solver.solve(first_row, stop);
    return;
  }
  PawnSolver solver(head, family);
  for (std::size_t row = 0; row < head.layout.rows() && !stop; ++row) {
    family.for_each_position(row, [&solver](const LosingPosition& position, Layout::Entry entry) {
      solver.solve(position, entry);
    });
  }
}

std::size_t working_bytes(const Layout& layout) {
  constexpr std::size_t kBytesOfARow = sizeof(RowState) + sizeof(Bitboard) + 4 * sizeof(Sets);
  return 2 * rows_in_slice(layout) * kBytesOfARow + layout.rows() * sizeof(Bitboard);
}

}  // namespace misere
