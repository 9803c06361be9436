# Highway compiles each of these once for every instruction set, by including it again.
set(kernels folded/unfolded_step.cpp sweep/cop_step.cpp sweep/robber_step.cpp)
target_sources(pursuit PRIVATE
    engine.cpp generic.cpp job.cpp rounds.cpp
    crowd/crowd.cpp crowd/move_search.cpp
    folded/folded.cpp folded/folded_table.cpp folded/folding.cpp
    forward/forward.cpp forward/lines.cpp forward/listing.cpp forward/promising_moves.cpp forward/terrain.cpp
    forward/lookahead.cpp forward/traps.cpp
    orbits/orbit_game.cpp orbits/orbits.cpp orbits/quotient.cpp orbits/symmetry.cpp
    orbits/quotient_step.cpp orbits/team_orbits.cpp orbits/trapping.cpp
    small/bit_moves.cpp small/small_engine.cpp small/small_game.cpp small/team_step.cpp
    sweep/barred_steps.cpp sweep/cliques.cpp sweep/cop_scratch.cpp sweep/cop_sweep.cpp sweep/frontier.cpp
    sweep/layout.cpp sweep/move_layers.cpp sweep/ordering.cpp sweep/plan.cpp sweep/quads.cpp sweep/room.cpp
    sweep/survivors.cpp sweep/sweep.cpp sweep/team_sweep.cpp sweep/zones.cpp ${kernels}
)
set_source_files_properties(${kernels} TARGET_DIRECTORY pursuit PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_definitions(pursuit PRIVATE PURSUIT_VERSION="${PROJECT_VERSION}")

# Only the versions that base/dispatch.hpp chooses from are compiled. The kernels work on cells of a fixed size,
# so the baseline may not have vectors whose size is known only at run time.
set(wanted_targets "HWY_BASELINE_TARGETS|HWY_SSE4|HWY_AVX2|HWY_AVX3")
set(scalable_targets "HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV")
target_link_libraries(pursuit PRIVATE hwy::hwy)
target_compile_definitions(pursuit PRIVATE "HWY_DISABLED_TARGETS=(~(${wanted_targets})|${scalable_targets})")
