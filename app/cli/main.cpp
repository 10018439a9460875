#include "app/cli/commands.h"
#include "core/base/error.h"
#include "core/methods/toml_tables.h"
#include "core/vision/runtime/opencv_setup.h"

#include <QCoreApplication>

#include <clocale>

namespace amble {

void addProjectOption(CLI::App& command, Path& project) {
    command.add_option("PROJECT", project, "The project's folder")->required();
}

std::pair<std::string, std::string> splitPair(const std::string& pair) {
    const auto mark = pair.find('=');
    if (mark == std::string::npos)
        throw Error(Fault::Usage, "Write NAME=VALUE, not '{}'.", pair);
    return {lowerAscii(trimmed(pair.substr(0, mark))), trimmed(pair.substr(mark + 1))};
}

void addSetOption(CLI::App& command, std::map<std::string, Setting>& settings, const std::string& help) {
    const auto store = [&settings](const std::vector<std::string>& pairs) {
        for (const std::string& pair : pairs) {
            const auto [name, value] = splitPair(pair);
            settings[name] = parseSetting(value);
        }
    };
    command.add_option_function<std::vector<std::string>>("--set", store, help)
        ->type_name("NAME=VALUE")
        ->allow_extra_args(false);
}

void addDistributedFlag(CLI::App& command, bool& distributed) {
    command.add_flag("--distributed", distributed,
                     "Share the work among the processes that torchrun, mpirun or srun has started");
}

namespace {

/// For the first word that was not understood.
std::string suggestion(const CLI::App& app) {
    const std::vector<std::string> unknown = app.remaining(true);
    if (unknown.empty())
        return {};
    const std::string word = unknown.front().substr(0, unknown.front().find('='));
    const CLI::App& command = app.get_subcommands().empty() ? app : *app.get_subcommands().front();
    if (word.starts_with('-'))
        return didYouMean(word, optionNames(command));
    return &command == &app ? didYouMean(word, commandNames(app)) : "";
}

int run(int argc, char** argv, Console& console) {
    CLI::App app("Amble recognises people by their walk.", "amble");
    app.set_version_flag("--version", AMBLE_VERSION);
    app.add_flag("--json", console.json, "Print one JSON value");
    app.require_subcommand(0, 1);
    app.footer("Example: amble demo\n`amble COMMAND --help` lists a command's options.");
    Commands commands(app, console);
    addDataCommands(commands);
    addExchangeCommands(commands);
    addLabelCommands(commands);
    addLearningCommands(commands);
    addCompareCommand(commands);
    addReproduceCommand(commands);
    addRecognitionCommands(commands);
    addVideoCommands(commands);
    addSetupCommands(commands);
    addReferenceCommands(commands);
    try {
        app.parse(argc, app.ensure_utf8(argv));
        if (app.get_subcommands().empty())
            throw CLI::CallForHelp();
        return console.status();
    } catch (const CLI::ParseError& failure) {
        if (failure.get_exit_code() == 0)
            return app.exit(failure);
        console.json =
            std::any_of(argv, argv + argc, [](std::string_view argument) { return argument == "--json"; });
        throw Error(Fault::Usage, "{}.{} --help lists what there is.", failure.what(), suggestion(app));
    }
}

} // namespace
} // namespace amble

int main(int argc, char** argv) {
    using namespace amble;
    constexpr int interrupted = 130;
    setUpOpenCv();
#ifdef __linux__
    setenv("LANG", "C.UTF-8", 0); // without one, as in a batch job, Qt says on every start that it has chosen this
#endif
    const QCoreApplication application(argc, argv);
    std::setlocale(LC_NUMERIC, "C"); // Qt has just set it to the user's, under which 0.5 may not parse
    Console console;
    try {
        return run(argc, argv, console);
    } catch (const Stopped&) {
        return console.fail("Stopped. What was finished is kept.", interrupted);
    } catch (const Error& failure) {
        return console.fail(std::string("Error: ") + failure.what(), int(failure.fault()));
    } catch (const std::bad_alloc&) {
        return console.fail("Error: There is not enough memory. What was finished is kept.", 1);
    } catch (const std::exception& failure) {
        return console.fail(std::string("Error: ") + failure.what(), 1);
    }
}
