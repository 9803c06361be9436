// Tells what kind of file it is, and hands it to its reader and its check.
#include "store/legacy/certificate.hpp"
#include "store/sealed_file.hpp"

#include <pursuit/table_file.hpp>

namespace pursuit::io {

CheckedFile verify_file(const std::filesystem::path& path, const Options& options) {
    namespace store = pursuit::detail::store;
    const pursuit::detail::Budget budget(options);
    if (is_proof(path)) {
        auto [graph, evidence, made_by] = load_proof(path, options);
        return {"proof",
                std::move(graph),
                evidence.rules(),
                evidence.claim(),
                verify(evidence, budget.remaining()),
                made_by};
    }
    if (store::SealedReader(path, budget).kind() == store::Kind::certificate)
        return store::verify_certificate(path, budget);

    auto [graph, solution] = load_table(path, options);
    CheckedFile checked{"table",
                        std::move(graph),
                        solution.rules(),
                        {.kind = Claim::Kind::loss, .cops = solution.cops()},
                        verify(solution, budget.remaining())};
    if (!checked.verdict.right()) return checked;
    if (const Rounds rounds = solution.with_limits(budget.remaining()).capture_time().rounds)
        checked.claim = {.kind = Claim::Kind::win, .cops = solution.cops(), .rounds = *rounds};
    return checked;
}

}  // namespace pursuit::io
