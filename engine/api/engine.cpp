#include <algorithm>
#include <future>
#include <limits>
#include <misere/engine.hpp>
#include <thread>

#include "engine/api/inside.hpp"
#include "engine/session/session.hpp"

namespace misere::v1 {
namespace {

Score outer_score(misere::Score score) {
  Score outer{std::clamp(score, -kProvenWin, kProvenWin)};
  if (is_decided(score)) outer.mate = moves_to_end(score);
  return outer;
}

Status check_limits(const Limits& limits) {
  const GameClock clock = limits.clock.value_or(GameClock{});
  for (const Status& sound :
       {check_range("depth", limits.depth.value_or(1), 1, kDeepestIteration),
        check_range("mate", limits.mate.value_or(1), 1, kDeepestIteration),
        check_range<std::uint64_t>("nodes", limits.nodes.value_or(1), 1,
                                   std::numeric_limits<std::uint64_t>::max()),
        check_time("time", limits.time.value_or(Milliseconds(0))),
        // A clock that has run out is still owed a move.
        check_time("the remaining time", std::max(clock.remaining, Milliseconds(0))),
        check_time("the increment", clock.increment),
        check_range("moves_to_go", clock.moves_to_go, 0, 1000)}) {
    if (!sound) return sound;
  }
  return Done{};
}

Result<misere::Limits> inner_limits(const Game& game, const Limits& limits) {
  if (const Status sound = check_limits(limits); !sound) return sound.error();
  if (game.legal_moves().empty()) return Error{"the game is over: " + game.outcome()->reason};
  misere::Limits wanted{
      .move_time = limits.time, .depth = limits.depth, .nodes = limits.nodes, .mate = limits.mate};
  if (const auto& clock = limits.clock) {
    wanted.clock = {std::max(clock->remaining, Milliseconds(0)), clock->increment,
                    clock->moves_to_go};
  }
  for (const std::string& text : limits.moves) {
    const Result<Move> move = read_move(game, text, Notation::kEnglish);
    if (!move) return move.error();
    if (std::count(wanted.search_moves.begin(), wanted.search_moves.end(), *move) == 0)
      wanted.search_moves.push_back(*move);
  }
  return wanted;
}

Status set_game(Session& session, const GameRecord& game) {
  const Rules rules = game.rules();
  if (rules != session.settings().rules) {
    misere::Status set = session.set_option("UCI_Variant", variant_info(rules.variant).name);
    for (const RuleSwitch& rule : rule_switches()) {
      if (set) set = session.set_option(rule.name, rule.is_on(rules) ? rule.on : rule.off);
    }
    if (!set) return error_of(set);
  }
  session.game() = game;
  return Done{};
}

Error called_by_listener() { return {"a listener may call only stop() and is_searching()"}; }

}  // namespace

struct Engine::State {
  explicit State(std::unique_ptr<Session> made) : session(std::move(made)) {}

  bool is_called_by_listener() const { return listening_thread == std::this_thread::get_id(); }

  void end_search() const {
    session->interrupt();
    session->stop_job();
  }

  Status begin_search(const Game& game, const Limits& limits) {
    if (is_called_by_listener()) return called_by_listener();
    const Result<misere::Limits> wanted = inner_limits(game, limits);
    if (!wanted) return wanted.error();
    end_search();
    if (Status set = set_game(*session, Inside::record(game)); !set) return set;
    session->stop();
    while (session->events()->take_output()) {  // of a search whose listener threw
    }
    session->start(*wanted);
    is_searching = true;
    return Done{};
  }

  // Passes the session's events to the listeners. So these never run on the search's thread, which
  // a slow one would hold up.
  SearchResult listen(const ResultListener& on_result, const ProgressListener& on_progress) {
    const auto finish = [this](Session* running) {
      running->interrupt();
      listening_thread = std::thread::id();
      is_searching = false;
    };
    const std::unique_ptr<Session, decltype(finish)> even_if_one_throws(session.get(), finish);
    listening_thread = std::this_thread::get_id();
    const auto next = [this] { return std::get<SearchEvent>(session->events()->take()).content; };
    auto event = next();
    for (; std::holds_alternative<SearchProgress>(event); event = next()) {
      const auto& line = std::get<SearchProgress>(event);
      // A bound is only a guess on the way to the line's score.
      if (!on_progress || line.bound != Bound::kExact) continue;
      on_progress({line.depth, line.rank, outer_score(line.score), texts_of(line.line), line.nodes,
                   line.seconds});
    }
    const auto& found = std::get<misere::SearchResult>(event);
    SearchResult outer{text_of(found.best), text_of(found.ponder), outer_score(found.score),
                       found.nodes};
    for (const misere::Error& warning : session->take_warnings())
      outer.warnings.push_back(warning.message());
    is_searching = false;
    if (on_result) on_result(outer);
    return outer;
  }

  std::unique_ptr<Session> session;
  std::shared_future<SearchResult> result;  // of the last background search
  std::atomic<bool> is_searching = false;
  std::atomic<std::thread::id> listening_thread{};
};

Engine::Engine(std::unique_ptr<State> state) : state_(std::move(state)) {}
Engine::Engine(Engine&& other) noexcept = default;

// The search ends first, because its listeners may still use this engine.
Engine& Engine::operator=(Engine&& other) noexcept {
  if (state_) state_->end_search();
  state_ = std::move(other.state_);
  return *this;
}

Engine::~Engine() {
  if (state_) state_->end_search();
}

Result<Engine> Engine::create() {
  auto session = Session::create();
  if (!session) return error_of(session);
  return Engine(std::make_unique<State>(*std::move(session)));
}

std::map<std::string, std::string> Engine::options() const {
  std::map<std::string, std::string> values;
  for (const Option& option : all_options()) {
    if (option.is_rule) continue;
    values.emplace(option.name, option.get ? option.get(state_->session->settings()) : "");
  }
  return values;
}

Status Engine::set_option(std::string_view name, std::string_view value) {
  if (state_->is_called_by_listener()) return called_by_listener();
  Settings trial = state_->session->settings();
  const auto option = find_option(name);
  if (option && (*option)->is_rule)
    return Error{fmt::format("{} belongs to the game; give it to Game::create", (*option)->name)};
  misere::Status set = apply_option(trial, name, value);
  if (set) {
    state_->end_search();
    set = state_->session->set_option(name, value);
  }
  if (!set) return error_of(set);
  return Done{};
}

Result<SearchResult> Engine::search(const Game& game, const Limits& limits,
                                    const ProgressListener& on_progress) {
  if (const Status begun = state_->begin_search(game, limits); !begun) return begun.error();
  return state_->listen({}, on_progress);
}

Status Engine::start(const Game& game, const Limits& limits, ResultListener on_result,
                     ProgressListener on_progress) {
  if (Status begun = state_->begin_search(game, limits); !begun) return begun;
  const auto task = std::make_shared<std::packaged_task<SearchResult()>>(
      [&state = *state_, at_end = std::move(on_result), on_way = std::move(on_progress)] {
        return state.listen(at_end, on_way);
      });
  const auto started =
      state_->session->start_job(JobQueue::kForeground, {}, [task](const auto& /*stop*/) {
        (*task)();
        return std::string();
      });
  if (started) {
    state_->result = task->get_future();
    return Done{};
  }
  state_->session->stop();
  state_->is_searching = false;
  return error_of(started);
}

Result<SearchResult> Engine::wait() {
  if (state_->is_called_by_listener()) return called_by_listener();
  if (!state_->result.valid()) return Error{"no search was started"};
  state_->session->stop_job();  // which waits: listening ignores the stop
  return state_->result.get();
}

void Engine::stop() { state_->session->interrupt(); }
bool Engine::is_searching() const { return state_->is_searching; }

}  // namespace misere::v1
