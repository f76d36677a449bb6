#include "engine/notation/coordinates.hpp"
#include "engine/pgn/game.hpp"
#include "engine/pgn/reader.hpp"
#include "tests/support/files.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

std::vector<pgn::Entry> entries_of(const std::string& text, std::optional<Notation> notation = {}) {
  pgn::Reader reader(pgn::lines_of(text), {}, notation);
  std::vector<pgn::Entry> entries;
  while (auto entry = reader.next()) entries.push_back(*std::move(entry));
  return entries;
}

Strings warnings_of(const pgn::Entry& entry) {
  Strings texts;
  for (const Phrase& warning : entry.warnings) texts.push_back(warning.in(Language::kEnglish));
  return texts;
}

// Each game's moves, or its error.
Strings games_in(const std::string& text, std::optional<Notation> notation = {}) {
  Strings games;
  for (const pgn::Entry& entry : entries_of(text, notation)) {
    games.push_back(entry.game ? moves_text(entry.game->record().moves()) : error_of(entry.game));
  }
  return games;
}

TEST(Pgn, APrintedGameGivesItsTwoSlipsAndItsIllegalMove) {
  std::string text = read_file(source_path("tests/data/mori-fontana.txt"));
  const pgn::Entry printed = entries_of(text).at(0);
  EXPECT_THAT(warnings_of(printed),
              ElementsAre(HasSubstr("move 13.He6xg7+"), HasSubstr("move 14.Hg7-e8")));
  EXPECT_THAT(
      error_of(printed.game),
      StartsWith(
          "game 1, line 4, move 16.Ke2xd2: White is to move and has no man on e2; legal moves: "));
  text.replace(text.find("Ke2xd2"), 3, "Kd1");
  const pgn::Game corrected = *entries_of(text).at(0).game;
  EXPECT_EQ(fen_of(corrected.record()), "8/8/8/8/2n5/8/8/8 w - - 0 30");
  EXPECT_EQ(corrected.result, "1-0");
}

TEST(Pgn, RecordsAsPeoplePrintThemGiveTheSameGame) {
  for (const char* text :
       {"[Event \"x\"]\n\n1. e3 b5 2. Bxb5 Nf6 *", "e3 b5 Bxb5 Nf6", "e2e3 b7b5 f1b5 g8f6",
        "1.e2-e3, b7-b5 2.Ff1xb5 Hg8-f6",
        "Club night\n2001\n1. round\n\n\n1. e3\n\n1... b5\n\n2. ♗xb5 ♞f6!? ½-½",
        "1 e3 b5 2 B:b5 Nf6 +- 1:0",
        "My game\n\n[White \"A \"B\" C\"] [Black \"D\"]\n\n[Result \"*\"]\n% skipped\n1. e3 ; "
        "good\n1…b5 2.Bxb5$1 Nf6",
        "Rated suicide match, initial time: 3 minutes\n\nMove  A  B\n----  --  --\n  1.  P/e2-e3 "
        "(0:00)  b5 (0:01)\n  2.  Bxb5 (0:02) Nf6\n {Still in progress} *",
        "1. e3 b5\n\nNow the bishop has no choice.\n\n2. Bxb5 Nf6\n\nThe end."}) {
    EXPECT_THAT(games_in(text), ElementsAre("e2e3 b7b5 f1b5 g8f6")) << text;
  }
}

TEST(Pgn, GamesAreToldApartWithoutTagsOrResults) {
  EXPECT_THAT(
      games_in("1. e3 b5\n\nSecond game\n\n1. g3 * 1. b3 1-0\n[Event \"a\"]\n[Event \"b\"]\n1. c4"),
      ElementsAre("e2e3 b7b5", "g2g3", "b2b3", "", "c2c4"));
}

TEST(Pgn, AFenMayBeBrokenBetweenItsFields) {
  EXPECT_THAT(games_in("8/8/8/8/8/3k4/8/1R6\nb - -\n0 1\nKd4"), ElementsAre("d3d4"));
}

TEST(Pgn, EveryKindOfAnnotationSurvives) {
  const std::string moves =
      "{ start } 1. e3 $1 { [%clk 0:03:00] } { two } ( 1. g3 g6 ( 1... b6 $6 ) )\n"
      "1... b5 2. Bxb5 *\n\n";
  const std::string text = pgn::to_text(*entries_of("[Odd \"kept\"]\n" + moves).at(0).game);
  EXPECT_THAT(text, AllOf(HasSubstr("[Odd \"kept\"]"), EndsWith(moves)));
}

TEST(Pgn, TheNotationIsWorkedOutUnlessBothFit) {
  EXPECT_THAT(games_in("1. h4 a6 2. Bh3"), ElementsAre("h2h4 a7a6 h1h3"));
  const std::string doubtful = "[FEN \"8/6P1/8/8/8/1p6/8/8 w\"]\n1. g8=B";
  EXPECT_THAT(games_in(doubtful), ElementsAre(HasSubstr("--notation")));
  EXPECT_EQ(entries_of(doubtful).at(0).game.error().kind, Error::Kind::kAmbiguousNotation);
  EXPECT_THAT(games_in(doubtful, Notation::kHungarian), ElementsAre("g7g8r"));
  EXPECT_THAT(games_in(pgn::to_text(*entries_of(doubtful, Notation::kEnglish).at(0).game)),
              ElementsAre("g7g8b"));
}

TEST(Pgn, ABrokenGameNamesItsFaultAndSparesTheNext) {
  for (const auto& [text, cause] :
       Refusals{{"1. e3 b5\n2. a3 a6",
                 "line 2, move 2.a3: a capture is compulsory: Bxb5; legal moves: Bxb5"},
                {"1. e9", "a move is written like"},
                {"1. e3 (1. e4 e5 2. Qh8) b5", "move 2.Qh8"},
                {"1. e3 { never closed", "line 1: a comment is never closed"},
                {"1. e3 (1. e4", "a variation is never closed"},
                {"1. e3 --", "only in a variation"},
                {"[White \"x\n1. e3", "line 1: a tag is written like"},
                {"1. e3 )", "')' closes nothing"},
                {"( 1. e3 )", "needs a move before it"},
                {"[White]\n1. e3", "a tag is written like"},
                {"[FEN \"8/8\"]\n1. e3", "needs 8 ranks"},
                {"[Stuck \"maybe\"]\n1. e3", "Stuck must be loses or draws"},
                {"1. e3 " + std::string(101, '('), "limit of 100"},
                {"1. e3 " + std::string(256, 'x'), "limit of 255 bytes"}}) {
    EXPECT_THAT(games_in(text + "\n\n[Event \"next\"]\n\n1. g3 *"),
                ElementsAre(AllOf(StartsWith("game 1, "), HasSubstr(cause)), "g2g3"));
  }
}

TEST(Pgn, OtherVariantsAreSetAsideAndResultsChecked) {
  const auto entries = entries_of(
      "[Variant \"Standard\"]\n1. e4 d5 2. a3 *\n[FEN \"8/8/8/8/5n2/8/6K1/8 b\"]\nNxg2# 0-1\n"
      "[FEN \"8/8/8/8/5n2/8/6K1/8 b\"]\nNxg2");
  EXPECT_TRUE(entries.at(0).is_other_variant());
  EXPECT_THAT(warnings_of(entries.at(1)), ElementsAre(HasSubstr("on the board: White wins")));
  EXPECT_EQ(entries.at(2).game->result, "1-0");
}

TEST(Pgn, NamesAndCommentsStayText) {
  pgn::Game game = pgn::Game::of(game_of("antichess", "", "e2e3"));
  game.tags = {{"White", "a\"]\n[Black \"b\\"}};
  game.line.moves[0].comments = {"} 1-0\n\n[Event \"x\"]\n1. e4 {"};
  const auto entries = entries_of(pgn::to_text(game));
  ASSERT_THAT(entries, SizeIs(1));
  EXPECT_EQ(pgn::tag_value(entries[0].game->tags, "White"), "a\"] [Black \"b\\");
  EXPECT_EQ(entries[0].game->result, "*");
}

// Writes games in the ways that people and programs do.
class UntidyWriter {
 public:
  explicit UntidyWriter(Random& random) : random_(random) {}

  std::string write(const GameRecord& game) {
    const Variant variant = game.rules().variant;
    const std::array<Strings, 3> names = {{{"Antichess", "Anti", "Antichess960", "losing chess"},
                                           {"Giveaway Chess", "Give away"},
                                           {"Suicide chess", "SUICIDE"}}};
    std::string text =
        any({"", "\xef\xbb\xbf"}) +
        any({"[Event \"a\"]", "[Event \"a long\nname\"]", "[Event\n\"a\"]", "[Event \"a\"\n]"}) +
        any({"\n", " ", ""});
    text +=
        "[Variant \"" + any(names.at(static_cast<std::size_t>(variant))) + "\"]\n[Notation \"en\"]";
    if (variant != Variant::kGiveaway)
      text += any({"", "\n[FEN \"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w GBgb - 0 1\"]"});
    text += any({"\n", "\n\n", " "});
    GameRecord played = *GameRecord::start(game.setup_at(0), game.rules());
    for (const Move move : game.moves()) {
      if (!played.moves().empty()) text += any({" ", " ", "\n"});
      if (played.side_to_move() == kWhite)
        text += std::to_string(played.setup().move_number) + any({".", ". "});
      text += random_.below(4) == 0 ? move_text(move) : to_san(played.position(), move);
      if (random_.below(3) == 0)
        text += any({"", " "}) +
                any({"!", "?!", "+/=", "=/+", "+−", "-+", "↑", "→", "±", "∞", "!±", "$14", " N"});
      if (random_.below(9) == 0)
        text += any({" (--)", "(Z0 )", " ( 0000 {passes} )", "{ [%clk 0:03:00] }"});
      played.play(move);
    }
    return text + any({"", " ", "\n"}) + any({"1-0", "0-1", "1/2-1/2", "½-½", "*", ""}) +
           any({"", "", " ", "\n", "\n\n"});
  }

 private:
  std::string any(const Strings& texts) {
    return texts[random_.below(static_cast<int>(texts.size()))];
  }

  Random& random_;
};

TEST(Pgn, JoinedGamesInEveryFormGiveTheirMovesBack) {
  Random random(3);
  std::vector<GameRecord> games;
  std::string text;
  while (games.size() < (MISERE_SANITIZED ? 40 : 600)) {
    GameRecord& game =
        games.emplace_back(game_of(Strings{"antichess", "giveaway", "suicide"}[random.below(3)]));
    for (int plies = 1 + random.below(90); plies > 0 && !game.outcome(); --plies)
      game.play(random_move(game, random));
    text += UntidyWriter(random).write(game);
  }
  const std::vector<pgn::Entry> entries = entries_of(text);
  for (std::size_t at = 0; at < games.size(); ++at) {
    ASSERT_EQ(error_of(entries.at(at).game), "no error");
    ASSERT_EQ(entries[at].game->record().moves(), games[at].moves()) << at;
    ASSERT_EQ(entries[at].game->rules, games[at].rules());
    const std::string clean = pgn::to_text(*entries[at].game);
    ASSERT_EQ(pgn::to_text(*entries_of(clean).at(0).game), clean);
  }
  EXPECT_THAT(entries, SizeIs(games.size()));
  EXPECT_THAT(games_in("1.e3 b5 1-01.g3*1. b3 1/2-1/21. c4"),
              ElementsAre("e2e3 b7b5", "g2g3", "b2b3", "c2c4"));
}

TEST(Pgn, OnlyACommentMakesALineLongerThan79AndItComesBackTheSame) {
  Random random(5);
  GameRecord played = game_of("antichess");
  while (!played.outcome()) played.play(random_move(played, random));
  pgn::Game game = pgn::Game::of(played);
  for (int round = 0; round < 300; ++round) {
    std::string comment = "a";
    for (int word = random.below(9); word >= 0; --word) {
      comment +=
          Strings{" ", "  ", "\t", round % 5 == 0 ? " } " : "\n"}[random.below(4)] +
          Strings{"[%clk 0:03:00]", "%", "{x]",
                  std::string(random.below(round % 9 == 0 ? 200 : 9), 'x') + "ő"}[random.below(4)];
    }
    game.line.moves[round % 3].comments.push_back(comment);
  }
  const std::string text = pgn::to_text(game);
  const pgn::Game copy = *entries_of(text).at(0).game;
  for (std::size_t ply = 0; ply < 3; ++ply)
    EXPECT_EQ(copy.line.moves[ply].comments, game.line.moves[ply].comments);
  const std::string bare = pgn::to_text(pgn::Game::of(played));
  for (const std::string_view line : split(bare, '\n')) EXPECT_LE(line.size(), 79);
}

// The moves and notes of each game, as they are written again.
Strings movetexts_in(const std::string& text) {
  Strings texts;
  for (const pgn::Entry& entry : entries_of(text)) {
    const std::string written = pgn::to_text(*entry.game);
    texts.emplace_back(trim(written.substr(written.find("\n\n"))));
  }
  return texts;
}

TEST(Pgn, NotesKeepTheirPlaces) {
  for (const auto& [text, games] : std::vector<std::pair<std::string, Strings>>{
           {"1. e3 {a} (1. g3) {b} (1. b3) {c} e6 *",
            {"1. e3 { a } ( 1. g3 ) { b } ( 1. b3 ) { c } 1... e6 *"}},
           {"1. e3 1-0 {a} ; b\n{c}\n\n{d} 1. g3 *\n\n{e}",
            {"1. e3 { a } { b } { c } 1-0", "{ d } 1. g3 { e } *"}},
           {"Title\n8/8/8/8/8/3k4/8/1R6 b\nWhite wins.\n8/8/8/8/8/3k4/8/1R6 w\n1. Rb2",
            {"{ White wins. } *", "1. Rb2 *"}},
           {"1. e3 1-0 Black left\n{a} 1. g3 *", {"1. e3 { Black left } 1-0", "{ a } 1. g3 *"}},
           {"1. e3 1-0\n{a}\n[Event \"x\"]\n1. g3\n\nThe end.\nTruly.",
            {"1. e3 { a } 1-0", "1. g3 { The end.\nTruly. } *"}},
           {"{a}\n[Event \"x\"]\n; b\n[White \"y\"]\n\nA start.\n\n1. e3 *",
            {"{ a } { b } { A start. } 1. e3 *"}},
           {"[Event \"x\"]\n\n{a}\n\n[Event \"y\"]\n\n1. e3 *", {"{ a } *", "1. e3 *"}}}) {
    EXPECT_EQ(movetexts_in(text), games) << text;
  }
  EXPECT_THAT(games_in("1. e3 1-0 {never closed\n\n[Event \"x\"]\n1. g3 *"),
              ElementsAre("e2e3", HasSubstr("never closed"), "g2g3"));
}

TEST(Pgn, AGameWithoutMovesLendsNoTagToTheNext) {
  for (const char* text :
       {"[White \"a\"]\n[Black \"b\"]\n\n[Round \"2\"]\n[White \"c\"]\n\n1. e3 *",
        "[Black \"b\"]\n[White \"a\"]\n\n\n[Round \"2\"]\n\n1. e3 *",
        "[White \"a\"]\n[Black \"b\"]\n\n[Event \"e\"]\n[Round \"2\"]\n\n1. e3 *",
        "[White \"a\"]\n[Black \"b\"]\n[White \"c\"]\n[Round \"2\"]\n1. e3 *"}) {
    const std::vector<pgn::Entry> entries = entries_of(text);
    ASSERT_THAT(entries, SizeIs(2)) << text;
    EXPECT_EQ(entries[0].game->tags.size(), 2);
    EXPECT_EQ(pgn::tag_value(entries[1].game->tags, "Round"), "2");
    EXPECT_EQ(pgn::tag_value(entries[1].game->tags, "Black"), "");
  }
  EXPECT_THAT(games_in("[Event \"a\"]\n\n[White \"b\"]\n\n[Black \"c\"]\n\n\n\n1. e3 *"),
              ElementsAre("e2e3"));
}

TEST(Pgn, ASlipInATagsQuotesIsAWarning) {
  for (const auto& [tag, value] :
       Refusals{{"[White Anna B]", "Anna B"},
                {"[White “Anna”]", "Anna"},
                {R"([White "\\pc\games\"] [Round "1"])", R"(\\pc\games\)"}}) {
    const pgn::Entry entry = entries_of(tag + "\n1. e3 *").at(0);
    EXPECT_EQ(pgn::tag_value(entry.game->tags, "White"), value);
    EXPECT_THAT(warnings_of(entry), ElementsAre(HasSubstr("line 1: the tag")));
  }
  EXPECT_THAT(warnings_of(entries_of("[Event \"e\"]\n[White \"a\"]\n[White \"b\"]\n1. e3").at(0)),
              ElementsAre(HasSubstr("given twice")));
}

TEST(Pgn, RandomGamesOfEveryVariantRoundTripInBothNotations) {
  Random random(16);
  for (const char* rules : {"antichess", "giveaway", "suicide Promotion=file BlockedPawn=swap",
                            "pawnwar Stuck=draws", "rabbit"}) {
    for (int round = 0; round < 20; ++round) {
      GameRecord game = game_of(rules);
      while (!game.outcome()) game.play(random_move(game, random));
      const pgn::Entry entry =
          entries_of(pgn::to_text(pgn::Game::of(game), static_cast<Notation>(round % 2))).at(0);
      ASSERT_EQ(error_of(entry.game), "no error");
      EXPECT_EQ(entry.game->record().moves(), game.moves());
      EXPECT_EQ(entry.game->rules, game.rules());
      EXPECT_EQ(entry.game->result, result_of(game));
      EXPECT_THAT(warnings_of(entry), IsEmpty());
    }
  }
}

}  // namespace
}  // namespace misere::test
