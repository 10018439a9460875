#pragma once

#include <QString>

namespace amble {

/// The amble-gui that lies beside this program; empty if there is none.
QString windowProgram();

} // namespace amble
