#include "app/cli/window_program.h"

#include <QCoreApplication>
#include <QStandardPaths>

namespace amble {

QString windowProgram() {
    return QStandardPaths::findExecutable("amble-gui", {QCoreApplication::applicationDirPath()});
}

} // namespace amble
