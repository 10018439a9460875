#include "app/cli/window_program.h"

#include "core/base/error.h"

#include <QCoreApplication>
#include <QStandardPaths>

namespace amble {

QString siblingProgram(const QString& name) {
    return QStandardPaths::findExecutable(name, {QCoreApplication::applicationDirPath()});
}

std::string runSibling(const QString& name, const QStringList& arguments, QProcess::ProcessChannelMode errors) {
    if (siblingProgram(name).isEmpty())
        throw Error(Fault::Missing, "This needs {}, which is not installed beside amble.", name.toStdString());
    QProcess process;
    process.setProcessChannelMode(errors);
    process.start(siblingProgram(name), QStringList{"-platform", "offscreen"} + arguments);
    process.waitForFinished(-1);
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        const std::string cause =
            errors == QProcess::SeparateChannels ? process.readAllStandardError().trimmed().toStdString() : "";
        const bool known = process.exitStatus() == QProcess::NormalExit &&
                           process.exitCode() >= int(Fault::Usage) && process.exitCode() <= int(Fault::Training);
        throw Error(known ? Fault(process.exitCode()) : Fault::Missing, "{}",
                    cause.empty() ? name.toStdString() + " failed." : cause);
    }
    return process.readAllStandardOutput().toStdString();
}

void drawReport(const Path& project, const Path& file, const std::vector<std::string>& runs,
                const std::string& galleryWhere) {
    QStringList words{toQt(absolute(project)), "--report=" + toQt(file),
                      QString::fromStdString("--gallery-where=" + galleryWhere)};
    for (const std::string& run : runs)
        words << QString::fromStdString("--run=" + run);
    runSibling("amble-gui", words);
}

} // namespace amble
