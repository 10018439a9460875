#include "core/base/error.h"
#include "core/system/files.h"
#include "ui/evaluate/report.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

#include <iostream>

namespace amble {
namespace {

/// Plots need Qt's widgets, which `amble` does not load, so `amble report` comes here.
int report(const QString& folder, const QStringList& runs, const EvaluateOptions& options, const QString& file) {
    try {
        Project project(fromQt(folder));
        Progress progress;
        std::deque<Evaluation> evaluations;
        std::vector<const Evaluation*> all;
        for (const QString& run : runs.isEmpty() ? QStringList(QString()) : runs)
            all.push_back(&evaluations.emplace_back(Run::find(project, run.toStdString()), options, progress));
        writeReport(all, dataChangedSince(project, all.front()->run), fromQt(file));
        return 0;
    } catch (const Error& failure) {
        std::cerr << failure.what();
        return int(failure.fault());
    }
}

} // namespace
} // namespace amble

int main(int argc, char** argv) {
    using namespace amble;
    const QApplication application(argc, argv);
    setUpApplication();
    QApplication::setApplicationVersion(AMBLE_VERSION);
    QCommandLineParser parser;
    parser.setApplicationDescription("Amble's window. Example: amble-gui study");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("PROJECT", "The project to open.", "[PROJECT]");
    // These are for `amble report` and `amble bench`.
    for (const auto& [name, value] :
         {std::pair("report", "file"), {"run", "name"}, {"gallery-where", "condition"}, {"quit-when-shown", ""}}) {
        QCommandLineOption option(name, {}, value);
        option.setFlags(QCommandLineOption::HiddenFromHelp);
        parser.addOption(option);
    }
    parser.process(application);
    const QString folder = parser.positionalArguments().value(0);
    if (parser.isSet("report"))
        return report(folder, parser.values("run"), {.galleryWhere = parser.value("gallery-where").toStdString()},
                      parser.value("report"));

    MainWindow window;
    window.openProject(folder);
    window.show();
    if (parser.isSet("quit-when-shown"))
        return window.grab().isNull() ? 1 : 0;
    return QApplication::exec();
}
