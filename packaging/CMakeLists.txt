include(GNUInstallDirs)

set(programs amble)
if(AMBLE_GUI)
    list(APPEND programs amble-gui amble-bench)
    install(FILES amble.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
    install(FILES "${PROJECT_SOURCE_DIR}/resources/icons/amble.svg"
        DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
endif()
# The installed programs use the libraries that they were built against, where those lie.
set_target_properties(${programs} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS ${programs})
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" TYPE DOC)
