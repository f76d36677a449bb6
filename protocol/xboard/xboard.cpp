#include <fmt/format.h>

#include <array>

#include "engine/book/listing.hpp"
#include "engine/notation/coordinates.hpp"
#include "engine/notation/fen.hpp"
#include "protocol/protocol.hpp"
#include "protocol/xboard/messages.hpp"
#include "protocol/xboard/time_control.hpp"

namespace misere {
namespace {

class XBoard final : public Protocol {
 public:
  XBoard(Session& session, LineWriter writer) : Protocol(session, writer) {
    static_cast<void>(refuse_swaps());  // the command line may have asked for them
  }

  std::optional<Timing> timing(const Command& command) const override {
    const Row* row = row_for(command);
    return row != nullptr ? std::optional(row->timing) : std::nullopt;
  }

  Status run(const Command& command) override {
    Status status = (this->*row_for(command)->run)(command);
    if (analysing_ && has_position_ && task_ == Work::kNone)
      start(Work::kAnalysing, {.infinite = true});
    return status;
  }

  void on_search_event(const SearchEvent& event) override {
    if (task_ == Work::kNone || event.id != search_id_) return;
    if (const auto* progress = std::get_if<SearchProgress>(&event.content)) {
      if (task_ == Work::kAnalysing || (task_ == Work::kThinking && posts_)) {
        send_(xboard::thinking(*progress));
      }
    } else if (std::exchange(task_, Work::kNone) == Work::kThinking) {
      make_move(std::get<SearchResult>(event.content));
    }
  }

  Activity activity() const override {
    return task_ == Work::kThinking ? Activity::kFinishing : Activity::kIdle;
  }

  void report_error(std::string_view command, const Error& error) const override {
    send_(fmt::format("Error ({}): {}", error.message(), printable(command)));
  }

  void report_warning(const Error& warning) const override {
    send_("tellusererror " + warning.message());
  }

 private:
  using Row = CommandRow<XBoard>;
  enum class Work { kNone, kThinking, kPondering, kAnalysing };

  static const Row* row_for(const Command& command) {
    static constexpr std::array<Row, 34> kRows = {{
        {"protover", Timing::kInTurn, &XBoard::list_features},
        {"ping", Timing::kWhenIdle, &XBoard::ping},
        {"new", Timing::kInterrupting, &XBoard::new_game},
        {"variant", Timing::kWhenIdle, &XBoard::set_variant},
        {"setboard", Timing::kWhenIdle, &XBoard::set_board},
        {"usermove", Timing::kWhenIdle, &XBoard::user_move},
        {"undo", Timing::kWhenIdle, &XBoard::take_back},
        {"remove", Timing::kWhenIdle, &XBoard::take_back},
        {"go", Timing::kWhenIdle, &XBoard::go},
        {"playother", Timing::kWhenIdle, &XBoard::play_other},
        {"?", Timing::kInterrupting, &XBoard::move_now},
        {"stop", Timing::kInterrupting, &XBoard::move_now},
        {"force", Timing::kInterrupting, &XBoard::force},
        {"result", Timing::kInterrupting, &XBoard::force},
        {"exit", Timing::kInterrupting, &XBoard::leave_analysis},
        {"quit", Timing::kInterrupting, &XBoard::leave_analysis},
        {"analyze", Timing::kWhenIdle, &XBoard::analyse},
        {"level", Timing::kWhenIdle, &XBoard::set_time},
        {"st", Timing::kWhenIdle, &XBoard::set_time},
        {"sd", Timing::kWhenIdle, &XBoard::set_time},
        {"nps", Timing::kWhenIdle, &XBoard::set_time},
        {"time", Timing::kWhenIdle, &XBoard::set_time},
        {"option", Timing::kWhenIdle, &XBoard::set_named_option},
        {"memory", Timing::kWhenIdle, &XBoard::set_memory},
        {"cores", Timing::kWhenIdle, &XBoard::set_cores},
        {"hard", Timing::kWhenIdle, &XBoard::set_pondering},
        {"easy", Timing::kWhenIdle, &XBoard::set_pondering},
        {"post", Timing::kInTurn, &XBoard::set_posting},
        {"nopost", Timing::kInTurn, &XBoard::set_posting},
        {"computer", Timing::kInTurn, &XBoard::meet_engine},
        {"draw", Timing::kWhenIdle, &XBoard::consider_draw},
        {"hint", Timing::kWhenIdle, &XBoard::hint},
        {"bk", Timing::kInTurn, &XBoard::show_book},
        {"lift", Timing::kInTurn, &XBoard::lift},
    }};
    static constexpr Row kBareMove{"", Timing::kWhenIdle, &XBoard::user_move};
    static constexpr Row kIgnored{"", Timing::kInTurn, &XBoard::ignore};
    if (const Row* row = find_row(kRows, command.name())) return row;
    for (const std::string_view name : {"xboard", "accepted", "rejected", "random", "otim", "name",
                                        "rating", "ics", "put", "hover", "."}) {
      if (name == command.name()) return &kIgnored;
    }
    // Cute Chess sends a bare move now and then, whatever was agreed.
    return spelt_move(command.line()) ? &kBareMove : nullptr;
  }

  static Error no_position() { return {"the last setboard was refused; send setboard or new"}; }

  GameRecord& game() { return session_.game(); }
  // By the side to move, since the time control began.
  int moves_made() { return static_cast<int>((game().moves().size() - plies_before_level_) / 2); }
  bool has_moves() { return !legal_moves(game().position()).empty(); }

  void start(Work task, const Limits& limits) {
    task_ = task;
    search_start_ = Clock::now();
    search_id_ = session_.start(limits);
  }

  void abandon_search() {
    task_ = Work::kNone;
    session_.stop();
  }

  // XBoard takes a start position from us only in a variant that we define, with White to move.
  Status check_start() const {
    const Settings& settings = session_.settings();
    if (Status fits = check_start_fen(settings); !fits || settings.start_fen.empty()) return fits;
    if (xboard::is_built_in(settings.rules.variant)) {
      return Error{"StartFEN is not used: XBoard has its own start for this variant"};
    }
    if (parse_fen(settings.start_fen)->side_to_move == kBlack) {
      return Error{"StartFEN is not used: XBoard needs White to move first"};
    }
    return {};
  }

  void start_game() {
    abandon_search();
    session_.new_game();
    has_position_ = true;
    plies_before_level_ = 0;
    if (!check_start()) game() = misere::new_game(session_.settings().rules);
  }

  void think() {
    if (game().outcome()) send_("offer draw");  // which claims a repetition or 50 moves
    start(Work::kThinking, time_control_.limits(moves_made()));
  }

  void make_move(const SearchResult& result) {
    time_control_.charge(time_since(search_start_), moves_made() + 1);
    if (session_.settings().resigns && is_certain_loss(result.score)) {
      side_.reset();
      return send_("resign");
    }
    game().play(result.best);
    if (is_drawn() && (has_moves() || must_agree_to_draw())) send_("offer draw");
    send_("move " + move_text(result.best));
    if (!has_moves()) {
      announce_end();
    } else if (session_.settings().ponder && result.ponder) {
      // This only fills the table. The real search starts afresh, with the clock as it is by then.
      game().play(result.ponder);
      start(Work::kPondering, {.infinite = true});
      game().undo();
    }
  }

  bool is_drawn() {
    const std::optional<Outcome> outcome = game().refereed_outcome();
    return outcome && !outcome->winner;
  }

  // XBoard can't see that a stuck pawn-war side is out of moves, and forfeits a claim of the draw.
  bool must_agree_to_draw() {
    return against_engine_ && game().outcome()->ending == Ending::kStalemate;
  }

  // XBoard forfeits an engine that claims a win which it can't check, so between engines the
  // loser speaks. A person never will, and then the engine has to.
  void announce_end() {
    const Outcome outcome = *game().outcome();
    if (must_agree_to_draw()) {
      if (side_ == game().side_to_move()) send_("offer draw");
    } else if (!against_engine_ || outcome.winner != side_) {
      send_(xboard::result_claim(outcome));
    }
  }

  Status list_features(const Command& /*command*/) {
    send_(xboard::features(session_.settings()));
    return {};
  }

  Status ping(const Command& command) {
    send_("pong " + printable(command.rest()));
    return {};
  }

  Status new_game(const Command& /*command*/) {
    start_game();
    time_control_.new_game();
    side_ = analysing_ ? std::nullopt : std::optional(kBlack);
    against_engine_ = false;
    return {};
  }

  Status set_variant(const Command& command) {
    if (Status set = set_option("UCI_Variant", command.rest()); !set) return set;
    start_game();
    if (!xboard::is_built_in(game().rules().variant))
      send_(xboard::variant_definition(game(), session_.settings().has_holdings));
    return check_start();
  }

  Status set_board(const Command& command) {
    Status set = session_.set_position(command.rest());
    abandon_search();
    // The GUI shows a board that we don't have, so the old one must not be played on.
    has_position_ = static_cast<bool>(set);
    plies_before_level_ = 0;
    if (!set) send_("tellusererror " + set.error().message());
    return set;
  }

  Status user_move(const Command& command) {
    const std::string_view text = command.name() == "usermove" ? command.rest() : command.line();
    const Result<Move> move = has_position_ ? parse_move(game().position(), text) : no_position();
    if (!move) {
      send_(fmt::format("Illegal move ({}): {}", move.error().message(), printable(text)));
      return {};
    }
    abandon_search();
    game().play(*move);
    if (side_ && !has_moves()) {
      announce_end();
    } else if (side_ == game().side_to_move()) {
      think();
    }
    return {};
  }

  Status take_back(const Command& command) {
    if (!has_position_) return no_position();
    const std::size_t plies = command.name() == "remove" ? 2 : 1;
    if (game().moves().size() < plies) return Error{"there is no move to take back"};
    abandon_search();
    for (std::size_t ply = 0; ply < plies; ++ply) game().undo();
    plies_before_level_ = std::min(plies_before_level_, game().moves().size());
    return {};
  }

  Status go(const Command& command) {
    if (!command.arguments().empty()) return Error{"go takes no limits; use st, sd or level"};
    if (!has_position_) return no_position();
    abandon_search();
    analysing_ = false;
    side_ = game().side_to_move();
    has_moves() ? think() : send_(xboard::result_claim(*game().outcome()));
    return {};
  }

  Status play_other(const Command& /*command*/) {
    abandon_search();
    analysing_ = false;
    side_ = ~game().side_to_move();
    return {};
  }

  Status move_now(const Command& /*command*/) {
    if (task_ == Work::kThinking) session_.stop();
    return {};
  }

  Status force(const Command& /*command*/) {
    if (!analysing_) abandon_search();
    side_.reset();
    return {};
  }

  Status analyse(const Command& /*command*/) {
    abandon_search();
    side_.reset();
    analysing_ = true;
    return {};
  }

  Status leave_analysis(const Command& command) {
    analysing_ = false;
    return force(command);
  }

  Status set_time(const Command& command) {
    Status set = time_control_.set(command.name(), command.arguments());
    if (set && command.name() == "level") plies_before_level_ = game().moves().size();
    return set;
  }

  Status set_option(std::string_view name, std::string_view value) {
    const GameRecord shown = game();
    Status set = session_.set_option(name, value);
    if (set) abandon_search();
    // A new StartFEN has to wait for the next game, since XBoard keeps the board that it shows.
    if (shown.rules() == game().rules()) game() = shown;
    plies_before_level_ = std::min(plies_before_level_, game().moves().size());
    return set ? refuse_swaps() : set;
  }

  // A swap moves two men, which no XBoard move can say.
  Status refuse_swaps() {
    if (session_.settings().rules.blocked_pawn == BlockedPawn::kStays) return {};
    static_cast<void>(session_.set_option("BlockedPawn", "stays"));
    const Error error{
        "XBoard can't show the blocked-pawn swap; play it over UCI or with 'misere play'"};
    send_("tellusererror " + error.message());
    return error;
  }

  Status set_named_option(const Command& command) {
    const std::string_view text = command.rest();
    const std::size_t equals = std::min(text.find('='), text.size());
    return set_option(text.substr(0, equals), text.substr(std::min(equals + 1, text.size())));
  }

  Status set_memory(const Command& command) { return set_option("Hash", command.rest()); }
  Status set_cores(const Command& command) { return set_option("Threads", command.rest()); }

  Status set_pondering(const Command& command) {
    return set_option("Ponder", command.name() == "hard" ? "true" : "false");
  }

  Status set_posting(const Command& command) {
    posts_ = command.name() == "post";
    return {};
  }

  Status meet_engine(const Command& /*command*/) {
    against_engine_ = true;
    return {};
  }

  // A brief search is enough, since the table holds the last one's results.
  bool would_take_a_draw() {
    if (!side_ || !has_moves() || game().moves().size() < 2) return false;
    abandon_search();
    const Score score = session_.search({.move_time = Milliseconds(30), .nodes = 20'000}).score;
    return (side_ == game().side_to_move() ? score : -score) <= kDraw;
  }

  Status consider_draw(const Command& /*command*/) {
    if (has_position_ && (is_drawn() || would_take_a_draw())) send_("offer draw");
    return {};
  }

  Status hint(const Command& /*command*/) {
    if (!has_position_) return no_position();
    if (!has_moves()) return Error{"the game is over"};
    abandon_search();
    send_("Hint: " + move_text(session_.search({.move_time = Milliseconds(100)}).best));
    return {};
  }

  Status show_book(const Command& /*command*/) {
    if (!has_position_) return no_position();
    send_(' ' + join(book_listing(session_.nets_and_tables().book(), session_.game()), "\n ") +
          '\n');
    return {};
  }

  Status lift(const Command& command) {
    const Square square = parse_square(command.rest());
    if (square == kNoSquare) return Error{"not a square"};
    if (!has_position_) return no_position();
    send_(xboard::highlight(game(), square));
    return {};
  }

  Status ignore(const Command& /*command*/) { return {}; }

  TimeControl time_control_;
  std::optional<Color> side_ = kBlack;  // that the engine plays; none in force mode
  bool has_position_ = true;
  std::size_t plies_before_level_ = 0;
  bool analysing_ = false;
  bool posts_ = false;
  bool against_engine_ = false;

  Work task_ = Work::kNone;
  SearchId search_id_ = 0;
  Clock::time_point search_start_;
};

}  // namespace

std::unique_ptr<Protocol> make_xboard(Session& session, LineWriter writer) {
  return std::make_unique<XBoard>(session, writer);
}

}  // namespace misere
