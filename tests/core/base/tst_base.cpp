#include "core/base/hash.h"
#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/base/safetensors.h"
#include "core/methods/recipe.h"
#include "tests/support/support.h"

using namespace amble;

class BaseTest : public QObject {
    Q_OBJECT

private slots:
    void numbersSortByValue() {
        std::vector<std::string> names{
            "10.png", "b", "2.png", "a10x", "02.png", "a9x", "100000000000000000000000.png"};
        std::ranges::sort(names, naturalLess);
        QCOMPARE(join(names, " "), "02.png 2.png 10.png 100000000000000000000000.png a9x a10x b");
    }

    void naturalOrderIsAnOrder() {
        Random random(1);
        const auto word = [&] {
            std::string text(random.below(5), ' ');
            std::ranges::generate(text, [&] { return "001a.-"[random.below(6)]; });
            return text;
        };
        for (int i = 0; i < 20'000; ++i) {
            const std::array words{word(), word(), word()};
            QCOMPARE(int(naturalLess(words[0], words[1])) + int(naturalLess(words[1], words[0])),
                     int(words[0] != words[1]));
            QVERIFY(!naturalLess(words[0], words[1]) || !naturalLess(words[1], words[2]) ||
                    naturalLess(words[0], words[2]));
        }
    }

    void damagedTensorsAreRefused() {
        const std::vector<float> values{1, 2, 3, 4, 5, 6};
        const std::string bytes = Safetensors{{{"w", {"F32", {2, 3}, bytesOf<float>(values)}}}}.encode();
        QCOMPARE(Safetensors::decode(bytes, "m").tensors.at("w").copy<float>(), values);
        for (std::size_t size = 0; size < bytes.size(); ++size)
            VERIFY_ERROR("m is damaged", Safetensors::decode(bytes.substr(0, size), "m"));
        std::string flipped = bytes;
        flipped.back() ^= 1;
        VERIFY_ERROR("checksum", Safetensors::decode(flipped, "m"));
    }

    void workersPassOnTheirFailure() {
        std::vector<int> calls(1000);
        parallelFor(calls.size(), 4, [&](std::size_t i, int) { ++calls[i]; });
        QCOMPARE(calls, std::vector(1000, 1));
        VERIFY_ERROR("at 7", parallelFor(100, 4, [](std::size_t i, int) {
                         if (i == 7)
                             throw Error(Fault::BadInput, "at {}", i);
                     }));
    }

    void aPrintedRecipeReadsBackTheSame() {
        test::Scratch scratch;
        for (const std::string& name : Recipe::names()) {
            const std::string text = Recipe::load(name).text();
            QCOMPARE(Recipe::load(toText(scratch.write("copy.toml", text))).text(), text);
        }
    }

    void recipeMistakesAreNamed() {
        test::Scratch scratch;
        const auto load = [&](const char* text) { return Recipe::load(toText(scratch.write("my.toml", text))); };
        QCOMPARE(load("\xEF\xBB\xBF"
                      "based_on = 'WRN-k4'\r\n[Training]\r\nEpochs = 3\r\n")
                     .training.epochs,
                 3);
        QCOMPARE(load("based_on = 'wrn-k4'").training.batch, 128);
        VERIFY_ERROR("my.toml, [training]: there is no setting 'epoch'", load("[training]\nepoch = 3"));
        VERIFY_ERROR("batch must be a whole number from 2", load("[training]\nbatch = 0"));
        VERIFY_ERROR("my.toml holds no settings", load("# nothing"));
        VERIFY_ERROR("my.toml, line 2", load("[training]\nrate = 0,1"));
        VERIFY_ERROR("no table [trainng]", load("[trainng]\nrate = 1"));
    }

    void aSettingCanBeScaled() {
        const auto batch = [](const char* recipe, const Overrides& settings) {
            return Recipe::load(recipe, settings).training.batch;
        };
        QCOMPARE(batch("wrn-k4", {{"training.batch*", 0.25}}), 32);
        QCOMPARE(batch("wrn-b256", {{"training.batch*", 0.25}}), 64);
        QCOMPARE(batch("wrn-k4", {{"training.batch*", 0.25}, {"training.batch", 10}}), 10);
        VERIFY_ERROR("no whole number for 'rate'", batch("wrn-k4", {{"training.rate*", 2}}));
        VERIFY_ERROR("batch must be a number", batch("wrn-k4", {{"training.batch*", "half"}}));
    }

    void fileNamesStayNames() {
        QCOMPARE(safeFileName("../x"), "_.._x");
        QCOMPARE(safeFileName("Zoë: <b>"), "Zoë_ _b_");
    }
};

QTEST_GUILESS_MAIN(BaseTest)
#include "tst_base.moc"
