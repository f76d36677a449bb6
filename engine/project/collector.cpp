#include "engine/project/collector.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <utility>

#include "engine/core/text.hpp"
#include "engine/notation/fen.hpp"
#include "engine/platform/input_file.hpp"
#include "engine/platform/output_file.hpp"
#include "engine/platform/thread.hpp"
#include "engine/project/jobs.hpp"
#include "engine/project/project_verifier.hpp"
#include "engine/proof/stored_game.hpp"

namespace misere {
namespace {

// Its content is without the kind.
struct KindedRecord {
  ResultRecord kind;
  Record record;
};

Result<KindedRecord> next_of(RecordReader& records, const std::string& path) {
  if (records.at_end() && records.offset() > 0) return cut_short(path);
  Result<Record> record = records.next();
  if (!record) return record.error();
  const auto kind = static_cast<ResultRecord>(ByteReader(record->content).get<std::uint8_t>());
  record->content.erase(0, 1);
  return KindedRecord{kind, *std::move(record)};
}

}  // namespace

Result<std::unique_ptr<Collector>> Collector::open(Project project, const SolveOptions& options,
                                                   solver::PartSizes sizes) {
  const GameRecord game = project.game();
  std::unique_ptr<Collector> collector(new Collector(std::move(project), options, sizes));
  const Status made =
      assign(collector->pool_, solver::DfpnPool::create(game, options.nets_and_tables,
                                                        options.hash_megabytes, options.threads));
  if (!made) return made.error();
  ProjectStore& store = collector->store_;
  if (const auto loaded = store.load(game, *collector->pool_); !loaded) return loaded.error();
  collector->was_finished_ = store.project().root_among(store.claims()) != nullptr;
  return collector;
}

Status Collector::check_game(const GameRecord& game, const std::string& name) {
  const GameRecord& own = store_.project().game();
  GameRecord start = game;
  while (start.moves().size() > own.moves().size()) start.undo();
  if (check_same_position(name, start, own)) return {};
  return Error{fmt::format("{} is for another project: its game doesn't pass through {} in {}",
                           quote_path(name), to_fen(own.setup()), losing_rules_text(own.rules()))};
}

Status Collector::add_part(const Claim& claim, std::string_view bytes) {
  Status added = store_.project().add_part(claim, bytes);
  if (!added) return added;
  store_.claims().add(claim);
  solver::store_claim(pool_->table(), claim);
  return {};
}

// They may cite each other, so either all count or none.
Status Collector::add_parts(const std::vector<std::string>& files, const std::string& name) {
  if (was_finished_ || files.empty()) return {};
  std::vector<Part> parts;
  Claims claims = store_.claims();
  for (const std::string& bytes : files) {
    Result<Part> part = Part::decode(bytes, name);
    if (!part) return part.error();
    if (part->proof.game().rules() != store_.project().game().rules())
      return damaged(name, "a part is for other rules");
    claims.add(part->head.claim);
    parts.push_back(*std::move(part));
  }
  std::vector<Result<PartReport>> reports(parts.size(), PartReport());
  std::atomic<std::size_t> next = 0;
  run_in_parallel(options_.threads, [&](int /*thread*/) {
    for (std::size_t at = next++; at < parts.size(); at = next++)
      reports[at] = verify(parts[at], {claims, options_.nets_and_tables.tablebase.get()});
  });
  for (const Result<PartReport>& report : reports) {
    if (!report) return fault_of(name, report.error());
  }
  for (std::size_t at = 0; at < parts.size(); ++at) {
    if (Status added = add_part(parts[at].head.claim, files[at]); !added) return added;
  }
  return {};
}

Result<Collector::Taken> Collector::add_search(const solver::Checkpoint& found,
                                               std::uint64_t checksum,
                                               std::array<float, 2> added_work, std::size_t parts) {
  const Result<bool> is_old = store_.project().has_imported(checksum);
  if (!is_old) return is_old.error();
  if (*is_old || checksums_.contains(checksum)) return Taken{.is_new = false};
  Status status = found.visit_top([](const solver::SavedNode& /*node*/) {});
  if (status && !was_finished_) {
    status = found.give_hints(*pool_);
    lines_.push_back({found.game, added_work});
  }
  if (!status) return status.error();
  checksums_.insert(checksum);
  store_.note_import(checksum, found.effort);
  return Taken{true, parts, found.effort.nodes};
}

Result<Collector::Taken> Collector::take_result(const std::string& path) {
  Result<RecordReader> records = RecordReader::open(kResultFormat, path);
  if (!records) return records.error();
  Result<KindedRecord> next = next_of(*records, path);
  if (!next) return next.error();
  ByteReader fields(next->record.content);
  const Result<GameRecord> game = get_game(fields, next->record.rules);
  if (next->kind != ResultRecord::kGame || !game) return damaged(path, "its game is wrong");
  if (const Status fits = check_game(*game, path); !fits) return fits.error();

  std::size_t parts = 0;
  for (std::vector<std::string> batch; next->kind != ResultRecord::kSearch;) {
    next = next_of(*records, path);
    if (!next) return next.error();
    const bool is_part = next->kind != ResultRecord::kSearch;
    if (is_part) batch.push_back(std::move(next->record.content));
    if (is_part && std::cmp_less(batch.size(), options_.threads)) continue;
    parts += batch.size();
    if (const Status added = add_parts(std::exchange(batch, {}), path); !added)
      return added.error();
  }
  if (!records->at_end()) return overlong(path);
  fields = ByteReader(next->record.content);
  const std::array added_work = {fields.get<float>(), fields.get<float>()};
  const Result<solver::Checkpoint> found = solver::Checkpoint::decode(fields.rest(), path);
  if (!found) return found.error();
  const auto is_work = [](float work) { return work >= 0 && work < 1e18F; };
  if (!is_work(added_work[0]) || !is_work(added_work[1]) || !check_game(found->game, path))
    return damaged(path, "its search is not that of its game");
  return add_search(*found, checksum(next->record.content), added_work, parts);
}

Result<Collector::Taken> Collector::take_project(const std::string& folder) {
  const Result<Project> other = Project::open(folder);
  if (!other) return other.error();
  if (is_same_file(Project::database_in(folder), Project::database_in(store_.project().folder())))
    return Error{quote_path(folder) + " is the project itself"};
  if (const Status fits = check_game(other->game(), folder); !fits) return fits.error();
  const Result<ProjectReport> report =
      verify(*other, {options_.nets_and_tables.tablebase.get(), options_.threads});
  if (!report) return report.error();
  for (const PartHead& head : report->parts) {
    const Result<std::string> bytes = read_whole_file(other->path_of_part(head.claim.name()));
    if (!bytes) return bytes.error();
    if (const Status added = add_part(head.claim, *bytes); !added) return added.error();
  }
  const Result<solver::Checkpoint> found = other->read();
  if (!found) return found.error();
  std::array<float, 2> added_work{};
  const Key root = found->game.losing().key();
  const Status visited = found->visit_top([&](const solver::SavedNode& node) {
    float& work = added_work[node.goal.attacker];
    if (node.goal.position.key() == root) work = std::max(work, node.value.work);
  });
  if (!visited) return visited.error();
  return add_search(*found, checksum(found->encode()), added_work, report->parts.size());
}

Result<Collector::Taken> Collector::take(const std::string& path) {
  return is_regular_file(path) ? take_result(path) : take_project(path);
}

// One expansion of each position on the way, from below, brings its numbers up to date.
void Collector::back_up(const Line& line) {
  const std::size_t root = store_.project().game().moves().size();
  for (GameRecord game = line.game;; game.undo()) {
    const bool is_above = game.moves().size() < line.game.moves().size();
    for (const solver::Goal& goal : solver::goals_of(game.losing())) {
      solver::NodeValue value = pool_->assess(goal);
      if (!value.is_open() || !is_above) continue;
      value.work += line.added_work[goal.attacker] + 1;
      pool_->table().store(goal.key(), goal.plies_left, value);
      pool_->run({goal, {0, 0}}, {1});
    }
    if (game.moves().size() == root) return;
  }
}

Status Collector::finish() {
  for (const Line& line : std::exchange(lines_, {})) back_up(line);
  const auto effort = [this] { return solver::Effort{pool_->nodes(), pool_->expansions()}; };
  return store_.save(
      {*pool_, effort, {.threads = options_.threads, .deadline = {.stop = options_.stop}}, true});
}

}  // namespace misere
