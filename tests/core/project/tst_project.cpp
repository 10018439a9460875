#include "core/project/edits.h"
#include "core/project/reconcile.h"
#include "core/workflows/curation/review.h"
#include "tests/support/random_edit.h"
#include "tests/support/support.h"

using namespace amble;
using namespace amble::test;

namespace {

std::vector<FrameRange> whole(const Track& track) {
    return {track.frames()};
}

/// Each walk as "first-last person", in order of time.
std::string walksOf(const Annotation& annotation) {
    std::vector<std::string> walks;
    for (const auto& [number, walk] : annotation.walks)
        walks.push_back(trimmed(std::format("{}-{} {}{}", walk.frames.first, walk.frames.last,
                                            labelOf(walk.labels, "person"), walk.conflict.empty() ? "" : "!")));
    std::ranges::sort(walks, naturalLess);
    return join(walks);
}

} // namespace

class ProjectTest : public QObject {
    Q_OBJECT

private slots:
    void editsKeepWalksInsideTracksAndApart() {
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            Random random(seed);
            Annotation annotation = sampleAnnotation();
            for (int step = 0; step < 30; ++step) {
                const Annotation before = annotation;
                if (errorOf([&] { editAtRandom(annotation, random); }) != "(none)")
                    QVERIFY2(annotation == before, "a refused edit changed something");
                std::set<std::pair<int, int>> covered;
                for (const auto& [number, walk] : annotation.walks) {
                    const Track& track = annotation.tracks.at(walk.track);
                    QVERIFY(!track.deleted && walk.frames.count() > 0 &&
                            walk.frames.within(track.frames()) == walk.frames);
                    for (int frame = walk.frames.first; frame <= walk.frames.last; ++frame)
                        QVERIFY(covered.emplace(walk.track, frame).second);
                }
            }
        }
    }

    void keyframesPullCarriedBoxesAlong() {
        Annotation annotation;
        const int track = edits::drawTrack(annotation, 10, {0, 0, 10, 20});
        edits::setKeyframe(annotation, track, 20, {100, 0, 10, 40});
        QCOMPARE(annotation.tracks.at(track).at(15), (TrackBox{{50, 0, 10, 30}}));
        edits::setKeyframe(annotation, track, 12, {60, 0, 10, 40});
        QCOMPARE(annotation.tracks.at(track).at(16).box.x, 80.F);
        edits::clearKeyframe(annotation, track, 12);
        QCOMPARE(annotation.tracks.at(track).at(15).box.x, 50.F);
        QCOMPARE(walksOf(annotation), "10-20");
    }

    void labelsSurviveSplitsAndMerges() {
        Annotation annotation = sampleAnnotation();
        const int second = edits::splitTrack(annotation, 1, 30);
        QCOMPARE(walksOf(annotation), "10-29 Ada, 30-50 Ada, 70-109, 120-179 Bo");
        edits::mergeTracks(annotation, second, 1);
        edits::mergeTracks(annotation, second, 2);
        QCOMPARE(walksOf(annotation), "10-50 Ada, 70-179 Bo");

        annotation = sampleAnnotation();
        edits::labelWalks(annotation, {2}, "Person", " Cy ");
        edits::mergeTracks(annotation, 1, 2);
        QCOMPARE(walksOf(annotation), "10-50 Ada, 70-179 Cy!");
        QCOMPARE(reviewVideo({.fps = 25}, annotation).front().doubt, Doubt::Conflict);
    }

    void swappedPeopleGetTheirOwnBoxesBack() {
        const std::array truth{straightTrack(0, 100), straightTrack(0, 100, 200, -2)};
        std::vector<Track> found(truth.begin(), truth.end());
        std::swap_ranges(found[0].boxes.begin() + 50, found[0].boxes.end(), found[1].boxes.begin() + 50);
        Annotation annotation = reconcile({}, found, whole);
        edits::labelWalks(annotation, {1}, "person", "Ada");
        edits::labelWalks(annotation, {2}, "person", "Bo");
        edits::swapTracks(annotation, 1, 2, 50);
        QCOMPARE(walksOf(annotation), "0-99 Ada, 0-99 Bo");
        QVERIFY(annotation.tracks.at(1).boxes == truth[0].boxes && annotation.tracks.at(2).boxes == truth[1].boxes);
    }

    void extractionKeepsTheUsersWork() {
        Annotation old = sampleAnnotation();
        edits::deleteTrack(old, 3);
        const int drawn = edits::drawTrack(old, 5, {900, 20, 40, 100});
        edits::setKeyframe(old, drawn, 60, {900, 20, 40, 100});
        const Annotation fresh = reconcile(
            old, {straightTrack(12, 40, 3), straightTrack(0, 200, 602, 0), straightTrack(0, 100, 901, 0)}, whole);
        // Ada is found again, Bo is not and stays, the deleted post stays away, and the drawn track is only
        // continued.
        QCOMPARE(walksOf(fresh), "5-60, 12-51 Ada, 61-99, 120-179 Bo!");
        QCOMPARE(fresh.tracks.at(drawn), old.tracks.at(drawn));
        QCOMPARE(walksOf(reconcile(sampleAnnotation(), {straightTrack(10, 170)}, whole)), "10-179 Ada!");
    }

    void theReviewQueueFindsEachKindOfDoubt() {
        const auto doubts = [](const std::vector<Track>& tracks) {
            Annotation annotation = reconcile({}, tracks, whole);
            std::erase_if(annotation.walks, [](const auto& walk) { return walk.first > 1; });
            std::vector<Doubt> found;
            for (const Finding& finding : reviewVideo({.fps = 25}, annotation))
                found.push_back(finding.doubt);
            return found;
        };
        Track jumping = straightTrack(0, 100);
        jumping.at(50).box.x += 30;
        Track weak = straightTrack(0, 100);
        std::ranges::for_each(weak.boxes, [](TrackBox& box) { box.score = 0.35F; });
        QVERIFY(doubts({straightTrack(0, 100)}).empty());
        QCOMPARE(doubts({straightTrack(0, 20)}), std::vector{Doubt::Short});
        QCOMPARE(doubts({jumping}), std::vector{Doubt::Jump});
        QCOMPARE(doubts({weak}), std::vector{Doubt::Weak});
        QCOMPARE(doubts({straightTrack(0, 100), straightTrack(0, 100, 2)}), std::vector{Doubt::Duplicate});
        QVERIFY2(doubts({straightTrack(0, 100), straightTrack(0, 100, 200, -2)}).empty(),
                 "a crossing alone is no swap");
    }

    void aStaleChangeIsRefusedWhole() {
        const Scratch scratch;
        Project window(scratch / "p #1 100%", Project::Mode::OpenOrCreate);
        Project commandLine(scratch / "p #1 100%");
        const int video = window.store({.name = "a.mp4", .hash = "aa"});
        window.edit(video, [](Annotation& a) { a = sampleAnnotation(); });
        const Change mine = window.edit(video, [](Annotation& a) { edits::splitTrack(a, 1, 30); });
        const auto revision = window.outsideRevision();
        commandLine.edit(video,
                         [](Annotation& a) { edits::labelWalks(a, {1}, "person", "'; DROP TABLE walks; --"); });
        QVERIFY(window.outsideRevision() != revision);
        const Annotation before = window.annotation(video);
        VERIFY_ERROR("a.mp4 has been changed since", window.apply({mine.reversed()}));
        QVERIFY(window.annotation(video) == before);
    }

    void aNewerOrForeignDatabaseIsRefusedUntouched() {
        Scratch scratch;
        Project(scratch / "p", Project::Mode::OpenOrCreate).setSetting("a", "b");
        std::string bytes = readFile(scratch / "p/amble.db");
        constexpr std::size_t userVersionLowByte = 63;
        bytes[userVersionLowByte] = 99;
        scratch.write("p/amble.db", bytes);
        VERIFY_ERROR("format version 99", Project(scratch / "p", Project::Mode::OpenOrCreate));
        QVERIFY(readFile(scratch / "p/amble.db") == bytes);
        scratch.write("q/amble.db", std::string(5000, 'x'));
        VERIFY_ERROR("amble.db is damaged", Project(scratch / "q"));
        VERIFY_ERROR("not an Amble project", Project(scratch / "r"));
    }
};

QTEST_GUILESS_MAIN(ProjectTest)
#include "tst_project.moc"
