// Runs a check under each of the instruction sets that both the library and this machine have.
#pragma once

#include "base/dispatch.hpp"

#include <pursuit/version.hpp>

#include <boost/test/unit_test.hpp>

#include <set>
#include <string>

template <class Check> void under_every_instruction_set(Check check) {
    using pursuit::detail::instruction_set_in_use;
    using pursuit::detail::InstructionSet;
    struct WidestAfterwards {
        InstructionSet widest = instruction_set_in_use;
        ~WidestAfterwards() { instruction_set_in_use = widest; }
    } const restore;

    std::set<std::string> tried;
    for (int set = 0; set <= static_cast<int>(restore.widest); ++set) {
        instruction_set_in_use = static_cast<InstructionSet>(set);
        if (!tried.emplace(pursuit::instruction_set()).second) continue;
        BOOST_TEST_INFO_SCOPE(pursuit::instruction_set());
        check();
    }
    BOOST_TEST(tried.size() >= 2U);
}
