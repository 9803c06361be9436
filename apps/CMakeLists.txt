include(GNUInstallDirs)
find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)
find_package(FastFloat CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(Threads REQUIRED)

add_library(pursuit_apps STATIC
    finding/interruption.cpp
    finding/search_request.cpp
    framework/arguments.cpp
    framework/console.cpp
    framework/flags.cpp
    framework/graph_output.cpp
    framework/help.cpp
    framework/input.cpp
    framework/latex.cpp
    framework/option_table.cpp
    framework/origin.cpp
    framework/output.cpp
    framework/output_file.cpp
    framework/parser.cpp
    framework/questions.cpp
    framework/record.cpp
    framework/results.cpp
    framework/settings.cpp
    survey/census_table.cpp
    survey/child_process.cpp
    survey/compute_table.cpp
    survey/preset.cpp
    survey/request.cpp
    survey/rows.cpp
    survey/run_folder.cpp
    survey/schedulers.cpp
    app_table.cpp
    capture_time.cpp
    census.cpp
    chase.cpp
    cluster.cpp
    compute.cpp
    convert.cpp
    cop_number.cpp
    pick.cpp
    play.cpp
    play/dialogue.cpp
    play/match.cpp
    play/spelling.cpp
    report.cpp
    report/joined_rows.cpp
    report/plots.cpp
    report/results_file.cpp
    report/stored_question.cpp
    search.cpp
    shrink.cpp
    solve.cpp
    stats.cpp
    throttle.cpp
    verify.cpp
)
target_include_directories(pursuit_apps PUBLIC .)
target_compile_definitions(pursuit_apps PRIVATE BOOST_DLL_USE_STD_FS)
target_link_libraries(pursuit_apps PUBLIC pursuit::io fmt::fmt
                      PRIVATE Boost::program_options FastFloat::fast_float nlohmann_json::nlohmann_json Threads::Threads)

add_subdirectory(checker)

add_executable(pursuit_program main.cpp)
set_target_properties(pursuit_program PROPERTIES OUTPUT_NAME pursuit)
target_link_libraries(pursuit_program PRIVATE pursuit_apps)
if(BUILD_SHARED_LIBS)
    file(RELATIVE_PATH bin_to_lib ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
    set_property(TARGET pursuit_program APPEND PROPERTY INSTALL_RPATH "${PURSUIT_OWN_FOLDER}/${bin_to_lib}")
endif()
install(TARGETS pursuit_program)

# The man page and the completion come from the same table as --help.
if(NOT CMAKE_CROSSCOMPILING)
    add_executable(write_reference reference/write_reference.cpp)
    set_target_properties(write_reference PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(write_reference PRIVATE pursuit_apps)
    add_custom_command(OUTPUT pursuit.1 pursuit.bash COMMAND write_reference DEPENDS write_reference)
    add_custom_target(pursuit_reference ALL DEPENDS pursuit.1 pursuit.bash)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/pursuit.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/pursuit.bash RENAME pursuit
            DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endif()
