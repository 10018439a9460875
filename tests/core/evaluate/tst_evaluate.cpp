#include "core/base/random.h"
#include "core/evaluate/detection_metrics.h"
#include "core/evaluate/filter.h"
#include "core/evaluate/metrics.h"
#include "core/evaluate/ranking_sample.h"
#include "core/evaluate/split.h"
#include "core/workflows/reports/similarities.h"
#include "core/workflows/training/compare.h"
#include "tests/support/support.h"

#include <numeric>

using namespace amble;

namespace {

/// Two walks in each of `days` videos of each person.
SplitItems study(int people, int days) {
    SplitItems items;
    for (int video = 0; video < people * days; ++video)
        for (const char* pace : {"slow", "fast"}) {
            items.labels.push_back(
                {{"person", std::to_string(video / days)}, {"day", std::to_string(video % days)}, {"pace", pace}});
            items.videos.push_back(video);
        }
    return items;
}

bool near(double a, double b) {
    return std::abs(a - b) < 1e-3;
}

} // namespace

class EvaluateTest : public QObject {
    Q_OBJECT

private slots:
    void aSampleOfARankingScoresAsTheWholeDoes() {
        Random random(3);
        for (const int classes : {1, 2, 9, 70, 3000}) {
            std::vector<Probe> whole;
            std::vector<Probe> sampled;
            for (int walk = 0; walk < 200; ++walk) {
                Probe& probe = whole.emplace_back(random.below(classes + 1), std::vector<float>(classes), walk);
                for (int label = 0; label < classes; ++label) {
                    const float score =
                        random.between(-1, 1) + random.between(-1, 1) + (label == probe.truth ? 1.F : 0);
                    // Some walks have ties, and some have classes that are no candidates.
                    probe.scores[label] = walk % 20 == 0 ? std::round(4 * score) : score;
                    if (walk % 20 == 1 && score < 0)
                        probe.scores[label] = -HUGE_VALF;
                }
                const std::vector<float> sample = sampleRanking(probe.scores, probe.truth);
                QCOMPARE(sample.size(), sampleRanking(std::array{0.F}, 0).size());
                sampled.emplace_back(probe.truth, scoresLike(sample), walk);
                QCOMPARE(sampled.back().rank(), probe.rank());
                if (walk % 20 != 0)
                    QCOMPARE(sampled.back().best(5), probe.best(5));
            }
            const Metrics expected = measure(whole, classes + 1);
            const Metrics found = measure(sampled, classes + 1);
            QVERIFY(near(found.auc, expected.auc) && near(found.equalErrorRate, expected.equalErrorRate));
        }
    }

    void filtersCompareText() {
        const Labels labels{{"person", "007"}, {"view", "a,b"}};
        for (const char* yes : {"", "Person = 007", "person=1,007", "person=1..7", "person=7..10", "person=*7",
                                "person=1 & day=2 | person=007", "person!=7", "view=\"a,b\" & day="})
            QVERIFY2(Filter(yes).passes(labels), yes);
        for (const char* no : {"person=7", "person=8..10", "person!=007", "view=a,b", "person=007 & day=1"})
            QVERIFY2(!Filter(no).passes(labels), no);
        QVERIFY(Filter(Filter::term("x", {"*\"a\" & b..c"})).passes({{"x", "*\"a\" & b..c"}}));
        VERIFY_ERROR("is not a condition", Filter("d3"));
    }

    void honestSplitsNeverLeak() {
        for (std::uint64_t seed = 0; seed < 300; ++seed) {
            Random random(seed);
            SplitItems items = study(3 + random.below(6), 2 + random.below(4));
            for (int& video : items.videos)
                video = random.below(12) == 0 ? random.below(4) : video; // some videos show several people
            const SplitOptions options{.target = seed % 2 ? "person" : "pace",
                                       .testWhere = seed % 3 ? "" : "day=0 & person=0,1",
                                       .folds = seed % 5 ? 0 : 3,
                                       .validationShare = 0.2,
                                       .seed = seed};
            const Split split = makeSplit(items, options);
            std::map<std::string, std::set<Side>> sides;
            for (std::size_t i = 0; i < split.sides.size(); ++i)
                if (split.sides[i] != Side::Unused) {
                    sides["video " + std::to_string(items.videos[i])].insert(split.sides[i]);
                    if (options.target != "person")
                        sides["person " + items.labels[i].at("person")].insert(split.sides[i]);
                }
            for (const auto& [group, seen] : sides)
                QVERIFY2(seen.size() == 1, std::format("seed {}: {}", seed, group).c_str());
            QCOMPARE(split.leakingVideos, 0);
        }
    }

    void aRandomSplitTestsEveryone() {
        const Split split = makeSplit(study(10, 4), {.validationShare = 0.1});
        QCOMPARE(split.classes.size(), 10U);
        QVERIFY(split.onlyTrained.empty() && split.onlyTested.empty());
        QCOMPARE(split.count(Side::Test), 20);
        QCOMPARE(split.count(Side::Validation), 6);
    }

    void foldsTestEachWalkOnce() {
        std::vector<int> tested(60);
        for (int fold = 0; fold < 5; ++fold) {
            const Split split = makeSplit(study(6, 5), {.folds = 5, .fold = fold});
            QVERIFY(split.onlyTested.empty() && split.onlyTrained.empty());
            for (std::size_t i = 0; i < tested.size(); ++i)
                tested[i] += split.sides[i] == Side::Test ? 1 : 0;
        }
        QCOMPARE(tested, std::vector(60, 1));
    }

    void protocolsPickThePublishedPeople() {
        const auto tested = [](const char* protocol, int people, const std::function<Labels(int)>& labelsOf) {
            TrainOptions options;
            applyProtocol(protocol, options);
            const Filter test(options.split.testWhere);
            const Filter gallery(options.galleryWhere);
            int count = 0;
            for (int person = 1; person <= people; ++person)
                count += test.passes(labelsOf(person)) && gallery.passes(labelsOf(person)) ? 1 : 0;
            return count;
        };
        QCOMPARE(tested("casia-b", 124,
                        [](int i) {
                            return Labels{
                                {"person", std::format("{:03}", i)}, {"condition", "nm"}, {"sequence", "04"}};
                        }),
                 50);
        QCOMPARE(tested("ou-mvlp", 10'307,
                        [](int i) { return Labels{{"person", std::format("{:05}", i)}, {"sequence", "01"}}; }),
                 5154);
        QCOMPARE(tested("tum-gaid", 305,
                        [](int i) {
                            return Labels{
                                {"person", std::format("p{:03}", i)}, {"condition", "n"}, {"sequence", "04"}};
                        }),
                 155);
    }

    void aLeakySplitSaysSo() {
        const SplitOptions options{.testWhere = "pace=fast", .grouping = Grouping::LeakyWalks};
        QVERIFY(describe(makeSplit(study(3, 2), options).remarks(options))
                    .front()
                    .starts_with("This split leaks: 6 video"));
    }

    void hopelessSplitsSayWhatToDo() {
        const auto attempt = [](const SplitItems& items, const SplitOptions& options) {
            makeSplit(items, options).requireUsable(options);
        };
        VERIFY_ERROR("only one person (0). Add", attempt(study(1, 4), {}));
        VERIFY_ERROR("needs walks from more than one video", attempt(study(4, 1), {}));
        VERIFY_ERROR("shares a video with the test side", attempt(study(4, 2), {.testWhere = "pace=fast"}));
        VERIFY_ERROR("No walk has day=9. Its values include: 0, 1", attempt(study(4, 2), {.testWhere = "day=9"}));
        VERIFY_ERROR("No walk has the label 'coat'", attempt(study(4, 2), {.target = "coat"}));
    }

    void tumGaidTestsItsScatteredPeopleAndTrainsOnTheRest() {
        TrainOptions options;
        applyProtocol("tum-gaid", options);
        std::vector<int> tested;
        for (int i = 1; i <= 305; ++i) {
            const Labels labels{{"person", std::format("p{:03}", i)}, {"condition", "b"}, {"sequence", "01"}};
            QCOMPARE_NE(Filter(options.split.testWhere).passes(labels),
                        Filter(options.split.trainWhere).passes(labels));
            if (Filter(options.split.testWhere).passes(labels))
                tested.push_back(i);
        }
        QCOMPARE(std::vector(tested.begin(), tested.begin() + 8), (std::vector{3, 5, 6, 7, 8, 11, 12, 13}));
        QCOMPARE(std::accumulate(tested.begin(), tested.end(), 0), 24769);
    }

    void aClassThatWasNeverTestedHasNoScores() {
        const Metrics metrics = measure(std::vector<Probe>{{0, {1, 0, 0}, 1}, {0, {0, 1, 0}, 2}}, 3);
        QVERIFY(std::isnan(metrics.classes[1].precision) && std::isnan(metrics.classes[2].recall));
        QCOMPARE(std::pair(metrics.macro.precision, metrics.macro.recall), std::pair(1.0, 0.5));
    }

    void aFilterLosesOneNameAndPassesTheSameOthers() {
        const std::vector<std::string> people{"Ada", "Bo", "Cy, jr", "Di"};
        for (const char* text :
             {"person=Ada", "person!=Ada,Bo & day=1", "person=Ada..Cz | day=2", "day=1 & person=A..Ada,Di"}) {
            const std::string rewritten = Filter::without(text, "person", "Ada", people);
            QVERIFY2(!rewritten.contains("Ada"), rewritten.c_str());
            for (const std::string& person : std::span(people).subspan(1))
                for (const char* day : {"1", "2"})
                    QCOMPARE(Filter(rewritten).passes({{"person", person}, {"day", day}}),
                             Filter(text).passes({{"person", person}, {"day", day}}));
        }
        QCOMPARE(Filter::without("view=018", "person", "018", {"018"}), "view=018");
    }

    void metricsMatchAWorkedExample() {
        const std::vector<Probe> probes{{0, {0.9F, 0.1F, 0}, 1},
                                        {0, {0.3F, 0.6F, 0.1F}, 2},
                                        {1, {0.2F, 0.7F, 0.1F}, 3},
                                        {1, {}, 4},
                                        {2, {0.5F, 0, 0.5F}, 5}};
        const Metrics metrics = measure(probes, 3);
        QCOMPARE(metrics.cmc, (std::vector{0.4, 0.8, 0.8}));
        QCOMPARE(metrics.unscored, 1);
        QCOMPARE(metrics.commonestShare, 0.4);
        QCOMPARE((std::vector{metrics.confusionRow(0), metrics.confusionRow(1), metrics.confusionRow(2)}),
                 (std::vector<std::vector<int>>{{1, 1, 0, 0}, {0, 1, 0, 1}, {1, 0, 0, 0}}));
        QCOMPARE(metrics.classes[0].precision, 0.5);
        QCOMPARE(metrics.classes[1].recall, 0.5);
        QVERIFY(near(metrics.macro.f1, 1 / 3.0));
        // Of 5 × 8 pairs of a true and a false score, the true one wins 8, 8, 6.5 (one tie), 6 and 0.
        QVERIFY(near(metrics.auc, 28.5 / 40));
    }

    void theAreaUnderTheCurveCountsPairsOfScores() {
        for (std::uint64_t seed = 0; seed < 50; ++seed) {
            Random random(seed);
            std::vector<Probe> probes(2 + random.below(20));
            std::vector<float> genuine;
            std::vector<float> impostors;
            for (Probe& probe : probes) {
                probe.truth = random.below(6);
                for (int label = 0; label < 6; ++label) {
                    // Few values, so that there are ties, and some classes that are no candidates.
                    const bool candidate = label < 2 || random.below(5) > 0;
                    probe.scores.push_back(candidate ? float(random.below(8)) : -HUGE_VALF);
                    if (candidate)
                        (label == probe.truth ? genuine : impostors).push_back(probe.scores.back());
                }
                const std::vector<int> order = probe.best(6);
                QVERIFY(std::ranges::is_sorted(order, std::greater(), [&](int i) { return probe.scores[i]; }));
                QVERIFY(probe.rank() == 0 ? !std::ranges::contains(order, probe.truth)
                                          : order.at(probe.rank() - 1) == probe.truth);
            }
            double wins = 0;
            for (const float own : genuine)
                for (const float other : impostors)
                    wins += 0.5 * int(own > other) + 0.5 * int(own >= other);
            QVERIFY(near(measure(probes, 6).auc, wins / double(probes.size() * impostors.size())));
        }
    }

    void similaritiesAreTheSameAcrossBlocks() {
        Random random(1);
        Vectors vectors(2100, std::vector<float>(7));
        for (auto& vector : vectors)
            std::ranges::generate(vector, [&] { return random.between(-3, 3); });
        std::ranges::fill(vectors[5], 0);
        std::vector<int> all(vectors.size());
        std::ranges::iota(all, 0);
        const std::vector<int> backwards(all.rbegin(), all.rend());
        Vectors found(all.size());
        std::int64_t done = 0;
        Progress progress([&](const ProgressReport& report) { done = report.done; });
        forEachSimilarity(vectors, all, backwards, 0, progress,
                          [&](std::size_t row, std::size_t first, std::span<const float> scores) {
                              found[row].resize(first);
                              found[row].insert(found[row].end(), scores.begin(), scores.end());
                          });
        QCOMPARE(done, 2100 * 2100);
        for (const int row : {0, 5, 2047, 2048, 2099})
            for (std::size_t column = 0; column < all.size(); ++column)
                QVERIFY(near(found[row].at(column), similarity(vectors[row], vectors[backwards[column]])));
    }

    void stripsAreComparedByTheirMeanDistance() {
        const Vectors vectors{{0, 0, 1, 1}, {3, 4, 1, 2}};
        std::vector<float> found;
        Progress progress;
        forEachSimilarity(
            vectors, std::array{0}, std::array{0, 1}, 2, progress,
            [&](std::size_t, std::size_t, std::span<const float> scores) { found.assign_range(scores); });
        QVERIFY(near(found.at(0), 0) && near(found.at(1), -(5 + 1) / 2.0));
    }

    void averagePrecisionMatchesAWorkedExample() {
        const Box here{0, 0, 1, 1};
        // By score: right, the same box again, right; and one box is missed.
        const DetectionScore score = scoreDetections({{{{here}}, {{here, 0, 0.9F}, {here, 0, 0.8F}}},
                                                      {{{here}}, {{{0, 0, 1, 0.5F}, 0, 0.7F}}},
                                                      {{{here}}, {{here, 1, 1}}}},
                                                     0);
        QVERIFY(near(score.averagePrecision, (1 + 2 / 3.0) / 3) && near(score.meanIou, 0.75));
    }

    void intervalsWidenWhenWalksFailTogether() {
        std::vector<Placing> apart;
        std::vector<Placing> together;
        for (int i = 0; i < 100; ++i) {
            apart.push_back({.rank = i < 80 ? 1 : 2, .video = i});
            together.push_back({.rank = i < 80 ? 1 : 2, .video = i / 10});
        }
        // Wilson's intervals for 80 of 100, and for 8 of 10.
        QVERIFY(near(rankRate(apart, 1).low, 0.7112) && near(rankRate(apart, 1).high, 0.8666));
        QVERIFY(near(rankRate(together, 1).low, 0.4902) && near(rankRate(together, 1).high, 0.9433));
    }
};

QTEST_GUILESS_MAIN(EvaluateTest)
#include "tst_evaluate.moc"
