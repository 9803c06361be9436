# Each asset becomes a string in assets.cpp. Editing one makes the next build write that file again.
foreach(asset IN ITEMS page.html page.css table.css table.js
                       game.html game.css game_tables.js strategy.js match.js viewport.js board.js play.js)
    string(MAKE_C_IDENTIFIER ${asset} variable)
    file(READ assets/${asset} ${variable})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS assets/${asset})
endforeach()
configure_file(assets.cpp.in assets.cpp @ONLY)

target_sources(pursuit_io PRIVATE
    ${CMAKE_CURRENT_BINARY_DIR}/assets.cpp
    document.cpp
    drawing.cpp
    game_figure.cpp
    game_page.cpp
    game_tables.cpp
    graph_layout.cpp
    name_places.cpp
    one_graph.cpp
    play_data.cpp
    plots/axes.cpp
    plots/calls.cpp
    plots/dataset.cpp
    plots/figure.cpp
    plots/figure_choice.cpp
    plots/games.cpp
    plots/heat_map.cpp
    plots/histogram.cpp
    plots/line_chart.cpp
    plots/render.cpp
    plots/samples.cpp
    plots/series.cpp
    plots/table_page.cpp
    proved_strategy.cpp
    scene.cpp
    springs.cpp
    strategy_tables.cpp
    svg.cpp
    text.cpp
    tikz.cpp)

find_package(nlohmann_json CONFIG REQUIRED)
target_link_libraries(pursuit_io PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
