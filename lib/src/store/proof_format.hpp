// What the reader and the writer of proof files agree on. A file is one JSON object. If it has safe sets, a
// zero byte follows, which no JSON text can hold, and then their rows. There is no checksum: what is damaged
// either fails its check, or still proves what it then says.
#pragma once

#include <pursuit/proof.hpp>

#include <array>
#include <string_view>
#include <utility>

namespace pursuit::detail::store {

inline constexpr std::string_view proof_format = "pursuit-proof";
inline constexpr std::size_t proof_version = 2;  ///< Version 1 is this without free sets and turns.

template <class Meaning> using Word = std::pair<std::string_view, Meaning>;

inline constexpr std::array<Word<Claim::Kind>, 3> claim_words{
    {{"cop_number", Claim::Kind::cop_number}, {"win", Claim::Kind::win}, {"loss", Claim::Kind::loss}}};

inline constexpr std::array<Word<Proof>, 6> lower_words{{{"trivial", Proof::trivial},
                                                         {"corners", Proof::corners},
                                                         {"girth", Proof::high_girth},
                                                         {"girth", Proof::girth},
                                                         {"free_set", Proof::traps},
                                                         {"safe_sets", Proof::search}}};

inline constexpr std::array<Word<Proof>, 9> upper_words{{{"trivial", Proof::trivial},
                                                         {"trivial", Proof::corners},
                                                         {"domination", Proof::domination},
                                                         {"outerplanar", Proof::outerplanar},
                                                         {"planar", Proof::planar},
                                                         {"treewidth", Proof::treewidth},
                                                         {"guarded_paths", Proof::guarded_paths},
                                                         {"strategy", Proof::search},
                                                         {"strategy", Proof::strategy}}};

}  // namespace pursuit::detail::store
