// Joining a stream on a real RTSP server, MediaMTX, on loopback.

#include "core/media/live_source.h"
#include "tests/support/support.h"

#include <QScopeGuard>
#include <QStandardPaths>
#include <QTcpServer>

using namespace amble;
using namespace amble::test;

class LiveSourceTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private slots:
    void aStreamIsJoinedBetweenKeyframes_data() {
        QTest::addColumn<QString>("transports");
        QTest::newRow("the server has TCP only") << "tcp";
        QTest::newRow("the server has UDP only") << "udp";
        QTest::newRow("the server has both") << "udp, tcp";
    }

    /// The keyframes are 7 s apart: longer than FFmpeg looks at a new stream, and than a source may stay silent.
    void aStreamIsJoinedBetweenKeyframes() {
        QFETCH(const QString, transports);
        const QString program = QStandardPaths::findExecutable("mediamtx", {QFileInfo(ffmpegProgram()).path()});
        if (program.isEmpty())
            QSKIP("mediamtx is not installed beside ffmpeg");
        QTcpServer probe;
        QVERIFY(probe.listen(QHostAddress::LocalHost));
        const int port = probe.serverPort();
        probe.close();
        const Path settings = m_scratch.write(
            "mediamtx.yml",
            std::format(
                "rtspAddress: 127.0.0.1:{}\nrtpAddress: 127.0.0.1:{}\nrtcpAddress: 127.0.0.1:{}\nrtspTransports: "
                "[{}]\nrtmp: no\nhls: no\nwebrtc: no\nsrt: no\npaths:\n  all_others:\n",
                port, port / 2 * 2, port / 2 * 2 + 1, transports.toStdString()));
        QProcess server;
        QProcess camera;
        const auto end = qScopeGuard([&] {
            for (QProcess* process : {&camera, &server}) {
                process->kill();
                process->waitForFinished();
            }
        });
        QByteArray log;
        server.start(program, {toQt(settings)});
        QTRY_VERIFY_WITH_TIMEOUT(log.append(server.readAll()).contains("listener opened"), 20'000);
        const QString address = QString("rtsp://127.0.0.1:%1/hall").arg(port);
        camera.start(ffmpegProgram(), QString("-re -f lavfi -i testsrc=size=160x120:rate=10 -t 60 -pix_fmt yuv420p "
                                              "-c:v libx264 -tune zerolatency -g 70 -sc_threshold 0 -f rtsp " +
                                              address)
                                          .split(' '));
        QTRY_VERIFY_WITH_TIMEOUT(log.append(server.readAll()).contains("is publishing"), 20'000);
        QTest::qWait(300);

        LiveSource source(address.toStdString());
        std::optional<LiveFrame> frame;
        for (const Stopwatch clock; !frame && clock.seconds() < 30; frame = source.next())
            QCOMPARE(source.state().problem, "");
        QCOMPARE(frame.value_or(LiveFrame()).picture.size(), cv::Size(160, 120));
        QTRY_VERIFY(log.append(server.readAll()).contains("is reading"));
        QCOMPARE(log.contains("with TCP"), transports.contains("tcp"));
    }
};

QTEST_GUILESS_MAIN(LiveSourceTest)
#include "tst_live_source.moc"
