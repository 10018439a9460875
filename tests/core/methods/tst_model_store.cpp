#include "core/methods/model_store.h"
#include "core/methods/registry.h"
#include "core/system/download.h"
#include "tests/support/support.h"

#include <QTcpServer>
#include <QTcpSocket>

#include <future>

using namespace amble;

class ModelStoreTest : public QObject {
    Q_OBJECT

    QTcpServer m_server;
    QByteArray m_reply;

    [[nodiscard]] std::string mirror() const { return std::format("http://127.0.0.1:{}", m_server.serverPort()); }

    /// Runs `work` while this thread's server gives `reply` to every request. Returns its error.
    std::string served(const QByteArray& reply, const std::function<void(Progress&)>& work) {
        m_reply = reply;
        Progress progress;
        auto outcome = std::async(std::launch::async, [&] { return test::errorOf([&] { work(progress); }); });
        while (outcome.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
            QTest::qWait(5);
        return outcome.get();
    }

private slots:
    void initTestCase() {
        qputenv("no_proxy", "127.0.0.1");
        QVERIFY(m_server.listen(QHostAddress::LocalHost));
        connect(&m_server, &QTcpServer::newConnection, this, [this] {
            QTcpSocket* socket = m_server.nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, socket, [this, socket] {
                socket->readAll();
                socket->write(m_reply);
                socket->disconnectFromHost();
            });
        });
    }

    void onlyAFileWithTheRightChecksumIsInstalled() {
        const test::Scratch scratch;
        const test::ModelsIn models(scratch / "models");
        // FIPS 180-2's example: the SHA-256 of "abc".
        const ModelFile file{"net.bin", "net", mirror() + "/net.bin",
                             "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"};
        const auto get = [&](Progress& progress) { downloadModelFile(file, modelsFolder(), {}, progress); };
        QVERIFY(served("HTTP/1.1 200 OK\r\nContent-Length: 3\r\n\r\nabd", get).contains("It was not installed"));
        QVERIFY(served("HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\nabc", get).starts_with("Cannot get"));
        QVERIFY(served("HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n", get).contains("404"));
        QVERIFY(!findModelFile("net.bin"));
        QCOMPARE(served("HTTP/1.1 200 OK\r\nContent-Length: 3\r\n\r\nabc", get), "(none)");
        QCOMPARE(readFile(requireModelFile("net.bin")), "abc");
    }

    void aPublishedSha1ServesWhereThereIsNoOther() {
        const test::Scratch scratch;
        const test::ModelsIn models(scratch / "models");
        // FIPS 180-2's example: the SHA-1 of "abc".
        const ModelFile file{.name = "net.bin",
                             .model = "net",
                             .address = mirror() + "/net.bin",
                             .sha1 = "a9993e364706816aba3e25717850c26c9cd0d89d"};
        const auto get = [&](Progress& progress) { downloadModelFile(file, modelsFolder(), {}, progress); };
        QVERIFY(served("HTTP/1.1 200 OK\r\nContent-Length: 3\r\n\r\nabd", get).contains("SHA-1"));
        QVERIFY(!findModelFile("net.bin"));
        QCOMPARE(served("HTTP/1.1 200 OK\r\nContent-Length: 3\r\n\r\nabc", get), "(none)");
        VERIFY_ERROR("amble models get yolov2-voc", requireModelFile("yolov2-voc.weights"));
    }

    void theCatalogueIsCheckedAgainstAMirror() {
        const test::Scratch scratch;
        const test::ModelsIn models(scratch / "models");
        const auto get = [&](Progress& progress) { installModel("yolox", mirror(), progress); };
        QVERIFY(served("HTTP/1.1 200 OK\r\nContent-Length: 3\r\n\r\nabc", get)
                    .starts_with(mirror() + "/yolox_nano.onnx has the SHA-256"));
        VERIFY_ERROR("amble models get yolox", requireModelFile("yolox_nano.onnx"));
        VERIFY_ERROR("No checksum is known", requireModelFile("yolov2.weights"));
    }

    void huggingFacesFoldersAreUnderstood() {
        test::Scratch scratch;
        const test::ModelsIn models(scratch / "models");
        const Path file =
            scratch.write("models/models--timm--resnet18.a1_in1k/snapshots/abc/model.safetensors", "x");
        QCOMPARE(requireModelFile("resnet18.a1_in1k.safetensors"), file);
        QVERIFY(!findModelFile("resnet50.a1_in1k.safetensors"));
    }

    void theDefaultDetectorIsTheBestInstalled() {
        test::Scratch scratch;
        const test::ModelsIn models(scratch / "models");
        Settings without;
        QCOMPARE(readDetector(without).name, "motion");
        scratch.write(
            "models/any/depth/yolo-fastest-1.1_body.cfg",
            "[net]\nwidth=32\nheight=32\nchannels=3\n[convolutional]\nfilters=8\nsize=3\nactivation=linear\n");
        scratch.write("models/yolo-fastest-1.1_body.weights", std::string(100, '\0'));
        Settings with;
        QCOMPARE(readDetector(with).name, "yolo-fastest");
        VERIFY_ERROR("yolo-fastest-1.1_body.weights is cut short", readDetector(with).make());
    }

    void aStalledDownloadGivesUp() {
        QTcpServer silent;
        QVERIFY(silent.listen(QHostAddress::LocalHost));
        Progress progress;
        VERIFY_ERROR("too slow",
                     download(std::format("http://127.0.0.1:{}/model", silent.serverPort()), "", progress, 1));
    }

    void mediaPipesAddressNamesTheVersionOfItsChecksum() {
        QVERIFY(std::ranges::find(modelFiles(), "mediapipe-pose", &ModelFile::model)
                    ->address.ends_with("?generation=1681244252454799"));
    }
};

QTEST_GUILESS_MAIN(ModelStoreTest)
#include "tst_model_store.moc"
