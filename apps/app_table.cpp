// The table of apps. A new app is one file in this folder, which CMakeLists.txt lists, and its name here.
#include "framework/app.hpp"

namespace pursuit::cli {

App chase_app();
App cop_number_app();
App capture_time_app();
App stats_app();
App throttle_app();

App compute_app();
App census_app();
App pick_app();
App merge_app();
App cluster_app();

App search_app();
App shrink_app();

App generate_app();
App convert_app();

App solve_app();
App verify_app();
App play_app();
App report_app();

std::span<const App> apps() {
    // clang-format off
    static const std::vector<App> table{
        chase_app(),
        cop_number_app(),
        capture_time_app(),
        stats_app(),
        throttle_app(),

        compute_app(),
        census_app(),
        pick_app(),
        merge_app(),
        cluster_app(),

        search_app(),
        shrink_app(),

        generate_app(),
        convert_app(),

        solve_app(),
        verify_app(),
        play_app(),
        report_app(),
    };
    // clang-format on
    return table;
}

}  // namespace pursuit::cli
