// The window among files that others change, on disks that fail.
#pragma once

#include "document/saving.h"
#include "formats/wad/wad.h"
#include "rig.h"
#include "support/scratch_folder.h"

#include <QDir>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QProcess>
#include <QTabBar>
#include <QTest>
#include <QTextDocument>
#include <QWindow>

#include <csignal>
#include <linux/capability.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace sw::test {

inline SectorLevel litAt(int light) {
    return Sketch().sector({rectangle(0, 0, 256, 256)}, 0, 128, light).thing(64, 64).level();
}

struct SafetyRig : Rig {
    std::string file(const QString& name) const { return path(name).toStdString(); }
    void writeLevel(const QString& name, int light) const {
        must(formats::writeLevels(std::vector<formats::OutputLevel>{{Level{litAt(light)}}}, file(name)));
    }
    /// MAP01, MAP02 and a lump of notes.
    void writeWad(const QString& name, int secondLight, std::string_view notes) const {
        must(formats::writeLevels(std::vector<formats::OutputLevel>{{Level{litAt(1)}}, {Level{litAt(secondLight)}}},
                                  file(name)));
        const std::string maps = contentOf(file(name));
        const formats::Wad wad = must(formats::Wad::parse(maps));
        std::vector lumps(wad.lumps().begin(), wad.lumps().end());
        lumps.push_back({doomName("NOTES"), notes});
        must(formats::writeFile(file(name), must(formats::encodeWad(lumps))));
    }
    void open(const QString& full) {
        if (full.endsWith(".wad"))
            onDialog(&QDialog::accept);
        window().start({full});
    }
    void relight(int light) { REQUIRE(document().commit("Light", litAt(light))); }
    int light() { return sector({8, 8}).light; }
    int lightOnDisk(const QString& name, std::size_t index = 0) const {
        return must(must(formats::LevelFile::open(file(name))).load(index)).asSectors().sectors()[{0}].light;
    }
    QString recoveryFolder() const { return path("home/sectorwright/recovery"); }
    QStringList recoveryFiles(const char* pattern = "*.recovery") const {
        return QDir(recoveryFolder()).entryList({pattern}, QDir::Files);
    }
    void comeBack() {
        QEvent activation(QEvent::WindowActivate);
        QCoreApplication::sendEvent(&window(), &activation);
        QTest::qWait(20);
    }

    /// Runs one of the hidden cases of recovery_test.cpp as another editor of the same user.
    void startOther(QProcess& process, const QString& tag) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        environment.insert("TMPDIR", path({}));
        environment.insert("SECTORWRIGHT_TEST_FOLDER", path({}));
        process.setProcessEnvironment(environment);
        process.start(QFileInfo("/proc/self/exe").symLinkTarget(), {tag});
    }
};

/// No file grows past 100 bytes meanwhile.
template <class Work>
auto onFullDisk(Work work, void (*onExcess)(int) = SIG_IGN) {
    rlimit old{};
    getrlimit(RLIMIT_FSIZE, &old);
    const rlimit tight{100, old.rlim_max};
    const auto handler = std::signal(SIGXFSZ, onExcess);
    setrlimit(RLIMIT_FSIZE, &tight);
    auto result = work();
    setrlimit(RLIMIT_FSIZE, &old);
    std::signal(SIGXFSZ, handler);
    return result;
}

/// Binds even root, which gives up its right to ignore permissions meanwhile.
template <class Work>
auto inReadOnlyFolder(const QString& folder, Work work) {
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, 2> old{};
    syscall(SYS_capget, &header, old.data());
    std::array<__user_cap_data_struct, 2> bound = old;
    bound[0].effective &= ~(1U << CAP_DAC_OVERRIDE);
    QFile::setPermissions(folder, QFile::ReadOwner | QFile::ExeOwner);
    syscall(SYS_capset, &header, bound.data());
    auto result = work();
    syscall(SYS_capset, &header, old.data());
    QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return result;
}

} // namespace sw::test
