// Version 1 of a census result, which counted by n, m, cop_number and capture_time alone, and kept the
// indices of a class's examples in the class.
#pragma once

#include "store/census_file.hpp"

namespace pursuit::io::census_file {

inline void upgrade_from_version_1(Json& file) {
    const Json details = file.at("counts");
    file.update({{"columns", Json::array()},
                 {"where", nullptr},
                 {"summaries", Json::array()},
                 {"unmatched", 0U},
                 {"details", details}});
}

}  // namespace pursuit::io::census_file
