#include <fmt/format.h>

#include <optional>
#include <set>

#include "commands/common/board_view.hpp"
#include "commands/common/console.hpp"
#include "commands/common/flags.hpp"
#include "commands/common/input_files.hpp"
#include "commands/common/prompt.hpp"
#include "commands/subcommands.hpp"
#include "engine/messages/board.hpp"
#include "engine/messages/play.hpp"
#include "engine/notation/fen.hpp"
#include "engine/notation/move_advice.hpp"
#include "engine/pgn/game.hpp"
#include "engine/pgn/words.hpp"
#include "engine/platform/input_file.hpp"
#include "engine/platform/output_file.hpp"
#include "engine/session/session.hpp"
#include "engine/storage/record.hpp"
#include "protocol/protocol.hpp"

namespace misere {

namespace {

struct TerminalSetup {
  Settings settings;
  GameRecord game;
  std::optional<Color> engine_side;  // none for two people
  Limits limits;
  Language language;
  const Arguments& arguments;
};

// Plays on standard input and output, until the player quits or the input ends.
class TerminalGame {
 public:
  explicit TerminalGame(TerminalSetup setup)
      : setup_(std::move(setup)), language_(setup_.language) {}

  Status play() {
    if (Status ready = adopt(setup_.game); !ready) return ready;
    print_line(help());
    show();
    while (true) {
      const bool is_over = game().refereed_outcome().has_value();
      if (!is_over && game().side_to_move() == setup_.engine_side) {
        const Move move = best_move();
        print_line(fmt::format("{}: {}", say::kComputer(language_), written(move)));
        game().play(move);
        show();
        continue;
      }
      // A finished game can still be saved or taken back.
      const std::optional<std::string> line =
          prompt((is_over ? "" : side_name(game().side_to_move()).in(language_)) + "> ");
      if (!line || is_word(*line, say::kQuitWord)) {
        print_line((line || is_over ? say::kGoodbye : say::kInputEnded)(language_));
        return {};
      }
      if (const Status done = line->empty() ? Status() : obey(Command(*line)); !done) {
        print_line(wrapped(say::kNotAllowed(language_, done.error().message(language_))));
      }
    }
  }

 private:
  GameRecord& game() { return session_->game(); }
  std::string written(Move move) { return to_san(game().position(), move, notation_of(language_)); }

  Move best_move() {
    const Move move = session_->search(setup_.limits).best;
    print_warnings(session_->take_warnings());
    return move;
  }

  Status adopt(const GameRecord& record) {
    Settings settings = setup_.settings;
    settings.rules = record.rules();
    Status made = assign(session_, Session::create(settings));
    if (made) game() = record;
    return made;
  }

  void show() {
    const Color bottom = setup_.engine_side == kWhite ? kBlack : kWhite;
    print_line('\n' + (wants_colour() ? coloured_board(game(), bottom) : diagram(game().setup())) +
               '\n');
    if (const auto outcome = game().refereed_outcome())
      print_line(describe(*outcome, language_) + '.');
  }

  std::string help() {
    const Variant variant = game().rules().variant;
    const Message* rules = variant == Variant::kPawnWar ? &say::kPawnWarRules : &say::kLosingRules;
    if (variant == Variant::kRabbit) rules = &say::kRabbitRules;
    return wrapped((*rules)(language_) + '\n' +
                   say::kBoardHelp(language_, variant == Variant::kRabbit ? "e1d2" : "b2b3"));
  }

  Status obey(const Command& command) {
    if (is_word(command.name(), say::kSaveWord)) return save(std::string(command.rest()));
    if (is_word(command.name(), say::kLoadWord)) return load(std::string(command.rest()));
    if (is_word(command.line(), say::kUndoWord)) return undo();
    if (is_word(command.line(), say::kHelpWord) || command.line() == "?") {
      print_line(help());
      return {};
    }
    if (game().refereed_outcome()) return Error{say::kGameIsOver(language_)};
    if (is_word(command.line(), say::kMovesWord)) {
      print_line(wrapped(
          list_moves(legal_moves(game().position()), [this](Move move) { return written(move); })));
      return {};
    }
    return is_word(command.line(), say::kHintWord) ? hint() : move(command.line());
  }

  // Tries the player's own notation first, then the other, and then with a capital first letter.
  Status move(std::string_view line) {
    const std::string typed =
        pgn::plain_move(pgn::without_move_number(join(split_words(line), "")));
    std::string capital = typed;
    if (!capital.empty() && capital[0] >= 'a' && capital[0] <= 'z')
      capital[0] = static_cast<char>(capital[0] - 'a' + 'A');
    const Notation own = notation_of(language_);
    const Notation other = own == Notation::kEnglish ? Notation::kHungarian : Notation::kEnglish;
    for (const std::string& text : {typed, to_lower(typed), capital}) {
      for (const Notation notation : {own, other}) {
        // B means something in both, and a slip must not move the other piece.
        if (notation == other && text.find('B') != std::string::npos) continue;
        if (const Result<WrittenMove> read = parse_san(game().position(), text, notation)) {
          game().play(read->move);
          show();
          return {};
        }
      }
    }
    return parse_san(game().position(), typed, own).error();
  }

  Status set_strength(const Settings& settings) {
    const Status set = session_->set_option("Skill Level", std::to_string(settings.skill_level));
    return set ? session_->set_option("UCI_LimitStrength",
                                      settings.limits_strength ? "true" : "false")
               : set;
  }

  Status hint() {
    const Settings own = session_->settings();
    if (Status set = set_strength(Settings()); !set) return set;
    print_line(say::kHint(language_, written(best_move())));
    return set_strength(own);
  }

  // Goes back to before the last move that a person made.
  Status undo() {
    const std::size_t plies =
        setup_.engine_side && game().side_to_move() != setup_.engine_side ? 2 : 1;
    if (game().moves().size() < plies) return Error{say::kNothingToUndo(language_)};
    for (std::size_t ply = 0; ply < plies; ++ply) game().undo();
    print_line(say::kUndone(language_));
    show();
    return {};
  }

  Status save(const std::string& path) {
    if (path.empty()) return Error{say::kNameAFile(language_)};
    const Result<std::uint64_t> present = checksum_of_file(path);
    if (path_exists(path) && !(present && saved_.contains(*present)))
      return Error{say::kFileExists(language_, quote(path))};
    pgn::Game record = pgn::Game::of(game());
    if (setup_.engine_side)
      record.tags.emplace_back(color_name(*setup_.engine_side), name_and_version());
    const std::string text = pgn::to_text(record);
    if (Status saved = replace_file(path, text); !saved) return saved;
    saved_.insert(checksum(text));
    print_line(say::kSaved(language_, quote(path)));
    return {};
  }

  // Takes the file's first game of one of our variants.
  Status load(const std::string& path) {
    if (path.empty() || path == "-") return Error{say::kNameAFile(language_)};
    std::optional<GameRecord> loaded;
    Result<TextFile> file = open_text(path, setup_.arguments);
    if (!file) return file.error();
    Status read =
        for_each_entry(*file, game().rules(), std::nullopt, [&loaded](const pgn::Entry& entry) {
          if (!loaded && entry.game) loaded = entry.game->record();
          return loaded || !entry.is_broken() ? Status() : entry.game.error();
        });
    if (read) read = loaded ? adopt(*loaded) : Error{say::kNoGameInFile(language_, quote(path))};
    if (read) show();
    return read;
  }

  TerminalSetup setup_;
  Language language_;
  std::unique_ptr<Session> session_;
  std::set<std::uint64_t> saved_;  // the checksums of what this run wrote, and may overwrite
};

// Makes the start smaller, as --pawns or --hounds asks. Either also names its game.
Status apply_handicap(const Arguments& arguments, std::string_view flag, Variant variant,
                      Settings& settings) {
  if (!arguments.has(flag)) return {};
  const auto fen = handicap_fen(variant, fmt::format("--{}", flag), trim(*arguments.value(flag)));
  if (!fen) return fen.error();
  if (settings.rules.variant != variant &&
      (arguments.has("variant") || settings.rules.variant != Rules().variant)) {
    return Error{fmt::format("--{} is only for {}", flag, variant_info(variant).name)};
  }
  if (arguments.has("fen")) return Error{fmt::format("--{} can't be used with --fen", flag)};
  settings.rules.variant = variant;
  settings.start_fen = *fen;
  return {};
}

Status apply_shuffle(const Arguments& arguments, Settings& settings) {
  const auto openings = arguments.value("openings");
  if (!openings) return {};
  if (openings != kShuffledOpenings)
    return Error{"--openings must be 960, not " + quote(*openings)};
  if (arguments.has("fen")) return Error{"--openings can't be used with --fen"};
  Random random(settings.random_seed());
  return assign(settings.start_fen,
                shuffled_fen(settings.rules.variant, random.below(kShuffledStarts)));
}

Result<ExitStatus> play(const Arguments& arguments) {
  constexpr int kDefaultLevel = 5;
  Result<Settings> settings =
      settings_from(arguments, {.move_overhead_ms = 0, .skill_level = kDefaultLevel});
  if (!settings) return settings.error();
  Language language{};
  Limits limits;
  Status read = assign(language, language_from(arguments));
  if (read)
    read = assign(settings->skill_level,
                  arguments.integer("level", 0, Skill::kFullStrength, settings->skill_level));
  if (read)
    read = assign(limits.move_time,
                  parse_seconds("--seconds", arguments.value("seconds").value_or("0.5")));
  if (read) read = apply_handicap(arguments, "pawns", Variant::kPawnWar, *settings);
  if (read) read = apply_handicap(arguments, "hounds", Variant::kRabbit, *settings);
  if (read) read = apply_shuffle(arguments, *settings);
  if (!read) return read.error();
  const Result<GameRecord> game = game_from(arguments, *settings);
  if (!game) return game.error();

  const std::string side = to_lower(arguments.value("side").value_or("white"));
  if (side != "white" && side != "black" && side != "both") {
    return Error{fmt::format("--side must be white, black or both, not {}", quote(side))};
  }
  std::optional<Color> engine_side;
  if (side != "both") engine_side = side == "white" ? kBlack : kWhite;
  if (const Status played =
          TerminalGame({*settings, *game, engine_side, limits, language, arguments}).play();
      !played)
    return played.error();
  return kDone;
}

}  // namespace

int play_command(Words words) {
  const Usage usage{
      "misere play",
      "Plays a board game against the engine, or between two people.",
      {kVariantFlag,
       {"side", "SIDE", "Yours: white, black, or both for two people (default: white)"},
       {"level", "N", "From 0 for a beginner to 20 (default: 5)"},
       {"seconds", "S", "The most that the engine thinks (default: 0.5)"},
       {"pawns", "N", "Pawn war with 1 to 8 pawns each"},
       {"hounds", "N", "Rabbit against 1 to 4 hounds"},
       {"openings", "960", "Losing chess with shuffled back ranks"},
       kLanguageFlag,
       kEncodingFlag,
       kFenFlag,
       kMovesFlag,
       kOptionFlag,
       kThreadsFlag,
       kHashFlag,
       kSeedFlag},
      "  misere play\n"
      "  misere play --variant pawnwar --pawns 3 --level 0\n"
      "  misere play --variant rabbit --side black --lang hu"};
  return run_program(usage, words, play);
}

}  // namespace misere
