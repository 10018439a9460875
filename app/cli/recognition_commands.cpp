#include "app/cli/commands.h"
#include "app/cli/score_report.h"
#include "core/base/error.h"
#include "core/system/names.h"
#include "core/workflows/curation/forget.h"
#include "core/workflows/recognition/recognise.h"
#include "core/workflows/recognition/watch.h"

#include <nlohmann/json.hpp>

namespace amble {
namespace {

std::string nameIn(const Verdict& verdict) {
    if (verdict.kind == Verdict::Kind::Named)
        return verdict.matches.front().person;
    return verdict.kind == Verdict::Kind::Poor ? std::format("(poor: {})", describe(verdict.flaw))
                                               : std::format("({})", describe(verdict.kind));
}

Json jsonOf(const Verdict& verdict) {
    Json json{{"person", verdict.kind == Verdict::Kind::Named ? Json(verdict.matches.front().person) : Json()},
              {"status", describe(verdict.kind)},
              {"confidence", verdict.confidence},
              {"quality", verdict.quality},
              {"flaw", describe(verdict.flaw)},
              {"threshold", verdict.threshold.value_or(NAN)},
              {"matches", Json::array()},
              {"parts", verdict.parts},
              {"moments", Json::array()}};
    for (const Candidate& match : verdict.matches)
        json["matches"].push_back({{"person", match.person}, {"score", match.score}});
    for (const auto& [frame, score] : verdict.moments)
        json["moments"].push_back({{"frame", frame}, {"score", score}});
    return json;
}

struct RecognitionArguments {
    Path project;
    RecogniseOptions options;
    std::string person;
    std::optional<int> track;
    bool deleteRuns = false;
    bool labelled = false;
    std::optional<double> fpir;
    std::vector<int> remove;
    std::vector<int> rename;
    WatchOptions watch;
    std::optional<double> seconds;
};

/// Enrolled people who are left out make the command's result wrong, so they also set its exit status.
void report(const Gallery& gallery, Console& console) {
    if (!gallery.leftOut().empty())
        console.problems({caveatOf(gallery)});
    else if (!caveatOf(gallery).empty())
        console.note(caveatOf(gallery));
}

void enrolPerson(const RecognitionArguments& arguments, Console& console) {
    if (!arguments.labelled && (normalName(arguments.person).empty() || arguments.options.sources.paths.empty()))
        throw Error(Fault::Usage, "Give --person NAME and that person's videos, or --labelled.");
    if (!Project::existsIn(arguments.project)) // so that a mistyped path makes no project
        std::ranges::for_each(arguments.options.sources.paths, requireExisting);
    Project project(arguments.project, arguments.labelled ? Project::Mode::Open : Project::Mode::OpenOrCreate);
    getDefaultModels(console);
    const EnrolResult result =
        arguments.labelled
            ? enrolLabelled(project, arguments.options.run, console.progress())
            : runEnrol(project, arguments.options, arguments.person, arguments.track, console.progress());
    if (const std::string reminder = result.walks > 0 ? consentReminder(project) : ""; !reminder.empty())
        console.note(reminder);
    console.problems(result.problems);
    console.result(
        {{"person", normalName(arguments.person)}, {"walks", result.walks}, {"problems", result.problems}},
        std::format("Enrolled {} walk(s) of {}.\n", result.walks,
                    arguments.labelled ? "the labelled people" : arguments.person));
}

void identify(const RecognitionArguments& arguments, Console& console) {
    Project project(arguments.project);
    getDefaultModels(console);
    const IdentifyResult result = runIdentify(project, arguments.options, console.progress());
    Json list = Json::array();
    std::vector<Row> rows{{"video", "first", "last", "track", "person", "needs", "best matches"}};
    for (const auto& [video, track, frames, verdict] : result.walks) {
        const std::optional<float> needed = verdict.threshold;
        list.push_back(
            {{"video", video}, {"first_frame", frames.first}, {"last_frame", frames.last}, {"track", track}});
        list.back().update(jsonOf(verdict));
        std::vector<std::string> matches;
        for (const Candidate& match : verdict.matches)
            if (matches.size() < 3)
                matches.push_back(std::format("{} {:.2f}", match.person, match.score));
        rows.push_back({video, std::to_string(frames.first), std::to_string(frames.last), std::to_string(track),
                        nameIn(verdict), needed ? std::format("{:.2f}", *needed) : "", join(matches)});
    }
    console.problems(result.problems);
    console.result(list, columns(rows));
}

void listGallery(const RecognitionArguments& arguments, Console& console) {
    Project project(arguments.project);
    const std::vector<Enrolment> before = Enrolments(project).all();
    for (const int id : std::array{arguments.remove, arguments.rename} | std::views::join)
        if (!std::ranges::contains(before, id, &Enrolment::id))
            throw Error(Fault::Missing, "No enrolled walk has the number {}.", id);
    if (!arguments.rename.empty())
        renameEnrolled(project, arguments.rename, arguments.person);
    if (!arguments.remove.empty())
        Enrolments(project).apply({arguments.remove});
    if (arguments.fpir)
        storeAllowedFpir(project, *arguments.fpir);
    const Embedder embedder(runToRecogniseWith(project, arguments.options.run));
    const Gallery gallery(project, embedder, console.progress());
    Json json{{"run", embedder.run.name},
              {"threshold", gallery.threshold().value_or(NAN)},
              {"strangers_allowed", gallery.allowedFpir()},
              {"enrolments", Json::array()},
              {"open_set", openSetAsJson(gallery.calibration())},
              {"people", Json::array()}};
    std::vector<Row> rows{{"person", "walks", "their numbers"}};
    for (const Gallery::Person& person : gallery.people()) {
        json["people"].push_back({{"person", person.name}, {"walks", person.enrolments.size()}});
        rows.push_back(
            {person.name, std::to_string(person.enrolments.size()), std::format("{:n}", person.enrolments)});
    }
    for (const Enrolment& each : Enrolments(project).all())
        json["enrolments"].push_back({{"number", each.id},
                                      {"person", each.person},
                                      {"video", each.video.name},
                                      {"first_frame", each.boxes.first},
                                      {"last_frame", each.boxes.frames().last}});
    report(gallery, console);
    const auto threshold = gallery.threshold();
    console.result(json, columns(rows) +
                             (threshold ? std::format("Under {}, a name takes a score of about {:.2f}, so that at "
                                                      "most {:g}% of strangers get one.\n",
                                                      embedder.run.name, *threshold, 100 * gallery.allowedFpir())
                                        : "") +
                             openSetAsText(gallery.calibration()));
}

void watch(const RecognitionArguments& arguments, Console& console) {
    Project project(arguments.project);
    getDefaultModels(console);
    const auto embedder = std::make_shared<const Embedder>(runToRecogniseWith(project, arguments.options.run));
    const auto gallery = std::make_shared<const Gallery>(project, *embedder, console.progress());
    report(*gallery, console);
    std::map<int, Verdict> verdicts;
    WatchView last;
    std::optional<Stopwatch> clock;
    double worstLag = 0;
    const auto onView = [&](const WatchView& view, WatchControl& control) {
        if (!view.source.problem.empty() && view.frames == 0)
            throw Error(Fault::BadInput, "{}", view.source.problem);
        if (!view.source.problem.empty() && view.source.problem != last.source.problem)
            console.note(view.source.problem + (view.source.ended ? "" : " Trying again."));
        if (!clock && view.frames > 0)
            clock.emplace();
        for (const Watched& person : view.people)
            if (nameIn(std::exchange(verdicts[person.number], person.verdict)) != nameIn(person.verdict))
                console.note(
                    std::format("{:.1f} s  track {}: {}", view.frame.time, person.number, nameIn(person.verdict)));
        if (!console.json) // which lists every track at the end
            std::erase_if(verdicts, [&](const auto& entry) {
                return !std::ranges::contains(view.people, entry.first, &Watched::number);
            });
        worstLag = std::max(worstLag, view.lag);
        last = view;
        control.done =
            console.progress().stopped() || (clock && clock->seconds() >= arguments.seconds.value_or(HUGE_VAL));
    };
    Progress untilDone; // Ctrl+C is the usual end of a watch, and still gives the result
    runWatch(project, embedder, {gallery}, arguments.watch, untilDone, onView);

    const double rate = clock ? double(last.frames - 1) / clock->seconds() : 0;
    Json json{{"frames", last.frames},
              {"dropped", last.source.dropped},
              {"frames_per_second", rate},
              {"worst_lag", worstLag},
              {"tracks", Json::array()}};
    for (const auto& [number, verdict] : verdicts) {
        json["tracks"].push_back({{"track", number}});
        json["tracks"].back().update(jsonOf(verdict));
    }
    console.result(
        json, std::format("Analysed {} frames at {:.1f} a second, and dropped {}. The longest lag was {:.2f} s.\n",
                          last.frames, rate, last.source.dropped, worstLag));
}

void forget(const RecognitionArguments& arguments, Console& console) {
    Project project(arguments.project);
    const Forgotten gone = forgetPerson(project, arguments.person, arguments.deleteRuns);
    std::string text =
        std::format("Erased {} walk(s), {} video(s) and {} gallery entries. The video files are untouched.\n",
                    gone.walks, gone.videos, gone.enrolments);
    if (!gone.runs.empty())
        text += std::format("These runs were trained on them{}: {}.\n",
                            arguments.deleteRuns ? ", and are deleted" : "; --delete-runs deletes them",
                            join(gone.runs));
    for (const std::string& line : describe(gone.remaining))
        text += line + "\n";
    console.result({{"remaining", describe(gone.remaining)},
                    {"walks", gone.walks},
                    {"videos", gone.videos},
                    {"enrolments", gone.enrolments},
                    {"runs", gone.runs}},
                   text);
}

} // namespace

void addRecognitionCommands(Commands& commands) {
    const auto add = [&](const char* name, const char* summary, const char* example,
                         void (*run)(const RecognitionArguments&, Console&)) {
        const auto added = commands.add(name, summary, example, run);
        addProjectOption(added.first, added.second.project);
        if (run != forget)
            added.first.add_option("--run", added.second.options.run,
                                   "The latest finished run that names people by default, or else starter");
        if (run == enrolPerson || run == identify) {
            added.first
                .add_option("PATH", added.second.options.sources.paths,
                            "Videos, or folders of frames or silhouettes")
                ->required(run == identify);
            added.first.add_option("--fps", added.second.options.sources.fps,
                                   "The true frame rate, in place of what the files say");
        }
        if (run == enrolPerson || run == forget)
            added.first.add_option("--person", added.second.person, "The person's name")->required(run == forget);
        return added;
    };
    {
        auto [command, arguments] = add("enrol", "Add a person's walks to the gallery, without training",
                                        "study --person Ada ada1.mp4 ada2.mp4", enrolPerson);
        command.add_option("--track", arguments.track, "Only this track, as `amble identify` numbers them");
        command
            .add_flag("--labelled", arguments.labelled, "Enrol every walk of the project that has the label person")
            ->excludes("--person", "--track", "PATH");
    }
    add("identify", "Name each walk after an enrolled person, or as unknown", "study hall.mp4", identify);
    {
        auto [command, arguments] =
            add("gallery", "List or change the enrolled walks, and the threshold for a name", "study", listGallery);
        command.add_option("--strangers", arguments.fpir,
                           "The share of strangers that may be named, 0.05 at first. The project keeps it");
        command.add_option("--remove", arguments.remove, "Enrolled walks to take out, by number");
        CLI::Option* person = command.add_option("--person", arguments.person, "The name for --rename");
        command.add_option("--rename", arguments.rename, "Enrolled walks to give to --person, by number")
            ->needs(person);
    }
    {
        auto [command, arguments] =
            add("watch", "Name people live, from a camera, a stream or a playing file", "study /dev/video0", watch);
        command
            .add_option("SOURCE", arguments.watch.source,
                        "A camera's device, an rtsp://, http://, udp:// or tcp:// address, or a file")
            ->required();
        command.add_option("--fps", arguments.watch.fps, "Play a file as if it had this rate");
        command.add_option("--seconds", arguments.seconds, "End after this long")->check(CLI::PositiveNumber);
    }
    {
        auto [command, arguments] =
            add("forget", "Erase a person from a project for good", "study --person Ada", forget);
        command.add_flag("--delete-runs", arguments.deleteRuns, "Also delete the runs that were trained on them");
    }
}

} // namespace amble
