#include "core/base/random.h"
#include "core/classic/embedding_map.h"
#include "core/classic/gallery_adapter.h"
#include "core/evaluate/open_set.h"
#include "tests/support/support.h"

using namespace amble;

namespace {

std::vector<float> direction(Random& random) {
    std::vector<float> vector(100);
    std::ranges::generate(vector, [&] { return random.between(-1, 1); });
    return withLength(vector);
}

/// Four walks of each person, each from a video of its own. `shared` is added to them all.
std::vector<UnseenWalk> crowd(int people, std::uint64_t seed, float shared = 0) {
    Random random(seed);
    const std::vector<float> camera = direction(random);
    std::vector<UnseenWalk> walks;
    for (int person = 0; person < people; ++person)
        for (const std::vector<float> own = direction(random); std::ssize(walks) < 4L * (person + 1);) {
            UnseenWalk& walk = walks.emplace_back(person, int(walks.size()), own);
            addTo(walk.embedding, direction(random), 0.7F);
            addTo(walk.embedding, camera, shared);
        }
    return walks;
}

/// The share of the walks after the first `enrolled` people's that pass for one of those.
double fpir(const Calibration& calibration, const std::vector<UnseenWalk>& walks, std::size_t enrolled,
            double allowed = usualFpir) {
    Vectors means(enrolled);
    for (const UnseenWalk& walk : std::span(walks).first(4 * enrolled))
        addTo(means[walk.person], walk.embedding);
    double named = 0;
    for (const UnseenWalk& walk : std::span(walks).subspan(4 * enrolled)) {
        std::vector<float> scores(enrolled);
        std::ranges::transform(means, scores.begin(),
                               [&](const auto& mean) { return similarity(walk.embedding, mean); });
        std::ranges::sort(scores, std::greater());
        named +=
            scores[0] >= calibration.threshold(enrolled, allowed, std::span(scores).subspan(1)).value_or(2) ? 1 : 0;
    }
    return named / double(walks.size() - 4 * enrolled);
}

} // namespace

class OpenSetTest : public QObject {
    Q_OBJECT

private slots:
    void randomDirectionsSpreadAsTheoryHasIt() {
        const Calibration calibration = Calibration::of({crowd(40, 1)});
        QCOMPARE_LT(std::abs(calibration.mean), 0.01);
        QCOMPARE_LT(std::abs(calibration.deviation - 0.1), 0.01); // one over the root of the length
        QCOMPARE_LT(calibration.equalErrorRate, 0.01);
        QCOMPARE_GT(calibration.identificationRate, 0.99);
    }

    void strangersStayUnnamedHoweverLargeTheGallery() {
        for (std::uint64_t seed = 0; seed < 3; ++seed)
            for (const std::size_t enrolled : {1, 10, 100})
                QCOMPARE_LE(fpir(Calibration::of({crowd(20, seed)}), crowd(200, seed + 10), enrolled), 0.04);
    }

    void aCameraThatMakesEveryoneAlikeRaisesTheThreshold() {
        const Calibration trained = Calibration::of({crowd(20, 1)});
        const std::vector<UnseenWalk> elsewhere = crowd(100, 2, 1.2F);
        QCOMPARE_GT(fpir(trained, elsewhere, 1), 0.9);
        const Calibration enrolled = Calibration::of({{elsewhere.begin(), elsewhere.begin() + 12}});
        QCOMPARE_LE(fpir(trained.with(enrolled), elsewhere, 3), 0.05);
    }

    void aWalksOwnLevelIsNoPartOfTheDeviationWithinWalks() {
        const Calibration level = Calibration::withinWalks({{0.4F, 0.6F}, {0.6F, 0.4F}, {0.4F, 0.6F}}, 3);
        const Calibration shifted = Calibration::withinWalks({{0.1F, 0.3F}, {0.6F, 0.4F}, {0.7F, 0.9F}}, 3);
        QCOMPARE_LT(std::abs(level.deviation - std::sqrt(0.02 * 4 / 3)), 1e-5);
        QCOMPARE_LT(std::abs(shifted.deviation - level.deviation), 1e-5);
        QCOMPARE_LT(std::abs(shifted.mean - 0.5), 1e-6);
    }

    void theAllowedShareIsKept() {
        const Calibration calibration = Calibration::of({crowd(20, 1)});
        double before = -1;
        for (const double allowed : {0.01, 0.1, 0.5}) {
            const double named = fpir(calibration, crowd(300, 11), 5, allowed);
            QVERIFY(named <= allowed && named > before);
            before = named;
        }
    }

    void aThresholdIsAlwaysACosine() {
        Random random(1);
        for (int i = 0; i < 200; ++i) {
            const Calibration calibration{3, random.between(-0.5F, 0.99F), random.between(0, 1)};
            const std::array cohort{random.between(-1, 1), random.between(-1, 1), 1.F};
            QCOMPARE_LT(std::abs(calibration.threshold(1 + random.below(100'000), 0.001, cohort).value_or(2)), 1);
        }
    }

    void adaptingRemovesWhatVariesWithinAPerson() {
        Random random(2);
        const std::vector<float> camera = direction(random);
        const auto filmed = [&](std::vector<float> person, float side) {
            addTo(person, camera, 2 * side);
            addTo(person, direction(random), 0.2F);
            return withLength(person);
        };
        std::vector<Vectors> enrolled(6);
        for (Vectors& walks : enrolled)
            for (const std::vector<float> person = direction(random);
                 const float side : {1.F, 1.F, 1.F, 0.F, 0.F, 0.F})
                walks.push_back(filmed(person, side));
        const std::vector<float> newcomer = direction(random);
        const Vectors walks{filmed(newcomer, 0), filmed(newcomer, 1), filmed(direction(random), 1)};
        QCOMPARE_LT(dot(walks[0], walks[1]), dot(walks[2], walks[1]));
        const GalleryAdapter adapter(enrolled);
        QCOMPARE_GT(dot(adapter(walks[0]), adapter(walks[1])), dot(adapter(walks[2]), adapter(walks[1])));
    }

    void lookAlikesAmongManyPeopleRaiseTheThreshold() {
        std::vector<UnseenWalk> walks = crowd(60, 4);
        const std::vector<UnseenWalk> unlike = walks;
        for (std::size_t i = 0; i < walks.size(); ++i)
            addTo(walks[i].embedding, unlike[i ^ 4U].embedding, 0.3F); // of the next person, or the one before
        const Calibration calibration = Calibration::of({walks});
        QCOMPARE_LE(calibration.fpir, 0.03);
        QCOMPARE_GT(calibration.identificationRate, 0.5);
    }

    void theReportedFpirCanFail() {
        // Two people walk alike. A threshold that is set on them keeps them apart, but it would not have been set
        // so without them, and a new pair of strangers would pass.
        std::vector<UnseenWalk> walks = crowd(10, 5);
        for (std::size_t i = 0; i < 4; ++i)
            addTo(walks[i].embedding, walks[4 + i].embedding, 2);
        QCOMPARE_GT(Calibration::of({walks}).fpir, 0.15);
    }

    void tooFewPeopleGiveNoThreshold() {
        QVERIFY(!Calibration::of({crowd(2, 0)}).threshold(5));
        QVERIFY(!Calibration::of({crowd(1, 0)}).threshold(5));
        QVERIFY(Calibration::of({crowd(3, 0)}).threshold(5));
    }

    void walksOfOneVideoDoNotVouchForEachOther() {
        std::vector<UnseenWalk> walks = crowd(6, 0);
        for (UnseenWalk& walk : walks)
            walk.video = walk.person;
        QVERIFY(std::isnan(Calibration::of({walks}).identificationRate));
    }

    void theMapKeepsEachPersonTogether() {
        Vectors embeddings;
        for (const UnseenWalk& walk : crowd(12, 3))
            embeddings.push_back(walk.embedding);
        Progress progress;
        const std::vector<cv::Point2f> points = mapEmbeddings(embeddings, progress);
        for (std::size_t i = 0; i < points.size(); ++i) {
            const auto nearest = std::ranges::min_element(points, {}, [&](const cv::Point2f& other) {
                return &other == &points[i] ? 9 : cv::norm(other - points[i]);
            });
            QCOMPARE(std::size_t(nearest - points.begin()) / 4, i / 4);
            QVERIFY(cv::Rect2f(-0.01F, -0.01F, 1.02F, 1.02F).contains(points[i]));
        }
    }
};

QTEST_GUILESS_MAIN(OpenSetTest)
#include "tst_open_set.moc"
