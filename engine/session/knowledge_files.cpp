#include "engine/session/knowledge_files.hpp"

#include "engine/proof/proof_book.hpp"
#include "engine/tablebase/tablebase.hpp"

namespace misere {
namespace {

Status blaming_option(std::string_view option, const Status& status) {
  return status ? status : Error{std::string(option) + ": " + status.error().message};
}

}  // namespace

Status load_network(const Settings& settings, Knowledge& knowledge) {
  const std::string& path = settings.eval_file;
  return blaming_option("EvalFile", assign(knowledge.network, path.empty() ? Network::built_in()
                                                                           : Network::load(path)));
}

Status open_tables(const Settings& settings, Knowledge& knowledge) {
  const std::string& paths = settings.tablebase_path;
  const auto tables = paths.empty() ? std::shared_ptr<const Tablebase>()
                                    : Tablebase::open(paths, settings.tablebase_cache_megabytes);
  return blaming_option("TablebasePath", assign(knowledge.tables, tables));
}

Status open_proofs(const Settings& settings, Knowledge& knowledge) {
  const std::string& paths = settings.proof_path;
  const auto proofs = paths.empty() ? std::shared_ptr<const ProofBook>() : ProofBook::open(paths);
  return blaming_option("ProofPath", assign(knowledge.proofs, proofs));
}

Result<Knowledge> load_knowledge(const Settings& settings) {
  Knowledge knowledge;
  Status status = load_network(settings, knowledge);
  if (status) status = open_tables(settings, knowledge);
  if (status) status = open_proofs(settings, knowledge);
  if (!status) return status.error();
  return knowledge;
}

}  // namespace misere
