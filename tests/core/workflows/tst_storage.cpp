// What a project keeps on disk: its cache, and the outputs of a large run.

#include "core/base/random.h"
#include "core/evaluate/metrics.h"
#include "core/evaluate/ranking_sample.h"
#include "core/media/silhouette_pickle.h"
#include "core/system/compression.h"
#include "core/workflows/extraction/cache_upkeep.h"
#include "core/workflows/extraction/region_store.h"
#include "core/workflows/runs/run_outputs.h"
#include "tests/support/support.h"

using namespace amble;
using namespace amble::test;

class StorageTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    std::string m_project = toText(m_scratch / "study");

    [[nodiscard]] std::ptrdiff_t cachedRegions() const {
        return std::ranges::count_if(std::filesystem::recursive_directory_iterator(m_scratch / "study/cache"),
                                     [](const Path& file) { return RegionStore::isRegions(file); });
    }

private slots:
    void init() { markAsRun(); }

    void theCacheKeepsOnlyWhatIsUsed() {
        succeed({"import", m_project, toText(sourceFolder() / "tests/fixtures/format-1/videos"), "--pattern",
                 "{person}_day{day}"});
        QCOMPARE(succeed({"extract", m_project})["walks"].toInt(), 12);
        succeed({"extract", m_project, "--set", "margin=0.1"});
        QCOMPARE(cachedRegions(), 12);

        // A run adds its silhouettes, and the differences that its search for copies reads.
        succeed({"train", m_project, "--recipe", "gei", "--test-where", "day=2", "--name", "first"});
        QCOMPARE(succeed({"cache", m_project})["freed_bytes"].toInt(), 0);
        QCOMPARE(cachedRegions(), 36);
        succeed({"runs", m_project, "--delete", "first"});
        QCOMPARE(cachedRegions(), 24);
    }

    void aHeldCacheIsNotPruned() {
        AFTER(theCacheKeepsOnlyWhatIsUsed);
        Project project(m_scratch / "study");
        Progress progress;
        auto hold = holdCache(project);
        project.edit(1, [](Annotation& annotation) { ++annotation.walks.begin()->second.frames.first; });
        QCOMPARE(pruneCache(project, progress).freed, 0);
        QCOMPARE(succeed({"cache", m_project})["freed_bytes"].toInt(), 0);
        hold.reset();
        const CacheSize size = pruneCache(project, progress);
        QCOMPARE(cachedRegions(), 22);
        QVERIFY(size.freed > 0 && size.kept == measureCache(project, progress));
    }

    void onlyAmblesOwnFilesArePruned() {
        AFTER(theCacheKeepsOnlyWhatIsUsed);
        const std::string gone = "study/cache/" + std::string(32, 'a');
        const std::array files{m_scratch.write(gone + "/index.safetensors", "x"),
                               m_scratch.write(gone + "/notes.txt", "x"),
                               m_scratch.write("study/cache/mine/weights.safetensors", "x")};
        succeed({"cache", m_project});
        QVERIFY(exists(files[0])); // an import may be at work there
        for (const Path& file : files)
            last_write_time(file.parent_path(), last_write_time(file) - std::chrono::hours(2));
        succeed({"cache", m_project});
        QVERIFY(!exists(files[0]) && exists(files[1]) && exists(files[2]));
    }

    /// In a project that also holds video, silhouettes take twenty times the cache.
    void faultySequencesStillCountAsSilhouettes() {
        constexpr int frames = 20;
        cv::Mat stacked = cv::Mat::zeros(64 * frames, 44, CV_8U);
        writeFile(m_scratch / "faulty/blank.pkl", encodeSilhouettePickle(stacked, frames));
        stacked.colRange(15, 30) = 255;
        stacked.rowRange(0, 64 * 4) = 255;
        writeFile(m_scratch / "faulty/flooded.pkl", encodeSilhouettePickle(stacked, frames));
        for (int frame = 0; frame < frames; ++frame)
            writeImage(m_scratch / std::format("faulty/frames/{}.png", frame),
                       stacked.rowRange(64 * frame, 64 * (frame + 1)));
        for (const char* name : {"blank.pkl", "flooded.pkl", "frames"})
            succeed({"import", toText(m_scratch / "set"), toText(m_scratch / "faulty" / name)});
        QVERIFY(Project(m_scratch / "set").holdsOnlySilhouettes());
        QCOMPARE(succeed({"extract", toText(m_scratch / "set")})["walks"].toInt(), 2);
        QVERIFY(runAmble(
                    {"enrol", toText(m_scratch / "set"), "--person", "Ada", toText(m_scratch / "faulty/blank.pkl")})
                    .errors.contains("blank has no walk"));
    }

    void compressionLosesNothingAndNoticesACut() {
        Random random(1);
        for (const int size : {0, 1, 1000, 3'000'000}) {
            std::string bytes(size, '\0');
            for (int i = 0; i < size / 100; ++i)
                bytes[random.below(size)] = char(random.bits());
            const std::string frame = compress(bytes);
            QVERIFY(decompress(frame, "a") == bytes);
            VERIFY_ERROR("a is damaged", decompress(frame.substr(0, frame.size() - 1), "a"));
        }
    }

    void aLargeRunKeepsItsRanksInLittleRoom() {
        constexpr std::size_t walks = 22'000;
        Random random(2);
        const auto drawn = [&](std::size_t count) {
            std::vector<float> values(count);
            std::ranges::generate(values, [&] { return random.between(-1, 1); });
            return values;
        };
        const Run run{.folder = m_scratch / "large", .finished = true};
        const Probe probe{700, drawn(2000)};
        Vectors embeddings(walks, drawn(1536));
        embeddings[1].clear();
        WalkScores scores{Vectors(walks), true};
        scores.rows[2] = scores.rows[3] = sampleRanking(probe.scores, probe.truth);
        RunOutputs::save(run, embeddings, scores);
        RunOutputs::erase(run, walks, {2});
        QCOMPARE_LT(file_size(run.outputsFile()), walks * 1536 * 21 / 10);

        const RunOutputs stored(run, walks);
        const Vectors read = stored.embeddings();
        QVERIFY(read[1].empty() && read[2].empty() && stored.scoresOf(2).empty() && stored.hasScores());
        QCOMPARE_GT(similarity(read.back(), embeddings.back()), 0.99999);
        QCOMPARE(Probe(probe.truth, stored.scoresOf(3)).rank(), probe.rank());
    }
};

QTEST_GUILESS_MAIN(StorageTest)
#include "tst_storage.moc"
