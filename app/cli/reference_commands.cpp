// The manual page and the shells' completions, written from the commands as they are declared.

#include "app/cli/commands.h"

namespace amble {
namespace {

struct ReferenceArguments {
    const CLI::App* app = nullptr;
    std::string shell;
};

std::string replaced(const std::string& text, const std::string& from, const std::string& to) {
    return CLI::detail::find_and_replace(text, from, to);
}

std::string roff(const std::string& text) {
    return "\\&" + replaced(replaced(replaced(text, "\\", "\\e"), "-", "\\-"), "'", "\\(aq") + "\n";
}

void manualPage(const ReferenceArguments& arguments, Console& console) {
    std::string page =
        ".TH AMBLE 1 \"\" \"Amble " AMBLE_VERSION "\"\n.SH NAME\namble \\- recognise people by their walk\n"
        ".SH SYNOPSIS\n.B amble\nCOMMAND [OPTIONS]\n.br\n.B amble\\-gui\n[PROJECT]\n.SH COMMANDS\n";
    for (const CLI::App* command : arguments.app->get_subcommands({})) {
        page += ".SS " + command->get_name() + "\n" + roff(command->get_description() + ".");
        for (const CLI::Option* option : command->get_options())
            if (option != command->get_help_ptr() && !option->check_lname("json"))
                page += ".TP\n.B " + roff(option->get_name()) + roff(option->get_description());
        page += ".PP\n" + roff(command->get_footer());
    }
    page += ".SH OPTIONS OF EVERY COMMAND\n.TP\n.B \\-\\-json\nPrint one JSON value.\n.TP\n.B \\-\\-help\nList the "
            "options.\n"
            ".SH ENVIRONMENT\n.TP\n.B AMBLE_MODELS\nThe folder that is searched for model files.\n"
            ".SH EXIT STATUS\n2 for a wrong setting, 3 for a file that cannot be read, 4 for something missing, 5 "
            "where writing fails, "
            "6 for a conflict with another program, 7 where training fails, and 130 when interrupted.\n"
            ".SH SEE ALSO\nThe manual, in share/doc/amble.\n";
    console.result({{"page", page}}, page);
}

/// zsh reads it too, through bashcompinit.
std::string bashCompletion(const CLI::App& app) {
    std::string cases;
    for (const CLI::App* command : app.get_subcommands({}))
        cases += std::format("    {}) words=\"{}\" ;;\n", command->get_name(), join(optionNames(*command), " "));
    return std::format(R"(_amble() {{
    local typed=${{COMP_WORDS[COMP_CWORD]}} words=
    if ((COMP_CWORD == 1)); then words="{}"
    elif [[ $typed == -* ]]; then case ${{COMP_WORDS[1]}} in
{}    esac; fi
    COMPREPLY=($(compgen -W "$words" -- "$typed"))
}}
complete -o default -F _amble amble
)",
                       join(commandNames(app), " "), cases);
}

std::string fishCompletion(const CLI::App& app) {
    const auto quoted = [](const std::string& text) {
        return "'" + replaced(replaced(text, "\\", "\\\\"), "'", "\\'") + "'";
    };
    std::string script;
    for (const CLI::App* command : app.get_subcommands({})) {
        script += std::format("complete -c amble -f -n __fish_use_subcommand -a {} -d {}\n", command->get_name(),
                              quoted(command->get_description()));
        for (const CLI::Option* option : command->get_options())
            for (const std::string& name : option->get_lnames())
                script += std::format("complete -c amble -n '__fish_seen_subcommand_from {}' -l {} -d {}\n",
                                      command->get_name(), name, quoted(option->get_description()));
    }
    return script;
}

void completion(const ReferenceArguments& arguments, Console& console) {
    std::string script =
        arguments.shell == "fish" ? fishCompletion(*arguments.app) : bashCompletion(*arguments.app);
    if (arguments.shell == "zsh")
        script = "autoload -U +X bashcompinit && bashcompinit\n" + script;
    console.result({{"script", script}}, script);
}

} // namespace

std::vector<std::string> commandNames(const CLI::App& app) {
    std::vector<std::string> names;
    for (const CLI::App* command : app.get_subcommands({}))
        names.push_back(command->get_name());
    return names;
}

std::vector<std::string> optionNames(const CLI::App& command) {
    std::vector<std::string> names;
    for (const CLI::Option* option : command.get_options())
        for (const std::string& name : option->get_lnames())
            names.push_back("--" + name);
    return names;
}

void addReferenceCommands(Commands& commands) {
    {
        auto [command, arguments] =
            commands.add("completion", "Print a shell's completions",
                         "bash > ~/.local/share/bash-completion/completions/amble", completion);
        arguments.app = command.get_parent();
        command.add_option("SHELL", arguments.shell, "bash, zsh or fish")
            ->required()
            ->check(CLI::IsMember({"bash", "zsh", "fish"}));
    }
    {
        auto [command, arguments] = commands.add("man", "Print the manual page", "| man -l -", manualPage);
        arguments.app = command.get_parent();
    }
}

} // namespace amble
