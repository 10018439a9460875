#pragma once

#include "app/cli/console.h"
#include "core/base/settings.h"
#include "core/base/text.h"

#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include <format>

namespace amble {

struct TrainOptions;

/// The subcommands of `amble`, as they are being declared.
class Commands {
public:
    Commands(CLI::App& app, Console& console) : m_app(app), m_console(console) {}

    /// Declares a command. Bind its options to `arguments`, which `run` gets when the command is chosen.
    template <typename Arguments>
    std::pair<CLI::App&, Arguments&> add(const std::string& name, const std::string& summary,
                                         const std::string& example, void (*run)(const Arguments&, Console&)) {
        const auto arguments = std::make_shared<Arguments>();
        CLI::App& command = *m_app.add_subcommand(name, summary);
        command.footer("Example: amble " + name + " " + example);
        command.add_flag("--json", m_console.json, "Print one JSON value");
        command.callback([arguments, run, &console = m_console] { run(*arguments, console); });
        return {command, *arguments};
    }

private:
    CLI::App& m_app;
    Console& m_console;
};

void addProjectOption(CLI::App& command, Path& project);
/// NAME=VALUE as its two sides, trimmed, with the name in lower case.
std::pair<std::string, std::string> splitPair(const std::string& pair);
/// Adds `--set NAME=VALUE`, which may be repeated.
void addSetOption(CLI::App& command, std::map<std::string, Setting>& settings, const std::string& help);

/// Adds the options that say how to split and train, apart from the recipe.
void addTrainOptions(CLI::App& command, TrainOptions& options);
/// Those of them that are not about the split.
void addFittingOptions(CLI::App& command, TrainOptions& options);
/// On first use, gets the models that the defaults work best with. Where they cannot be had, it says what that
/// costs.
void getDefaultModels(Console& console);
void addDistributedFlag(CLI::App& command, bool& distributed);
void addByOption(CLI::App& command, std::vector<std::string>& labels);

void addDataCommands(Commands& commands);
void addVideoCommands(Commands& commands);
void addLearningCommands(Commands& commands);
void addCompareCommand(Commands& commands);
void addReproduceCommand(Commands& commands);
void addExchangeCommands(Commands& commands);
void addLabelCommands(Commands& commands);
void addRecognitionCommands(Commands& commands);
void addSetupCommands(Commands& commands);
void addReferenceCommands(Commands& commands);

std::vector<std::string> commandNames(const CLI::App& app);
/// With their dashes.
std::vector<std::string> optionNames(const CLI::App& command);

} // namespace amble
