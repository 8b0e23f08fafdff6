#include "document/open_project.h"
#include "formats/files.h"
#include "formats/text/maze_rows.h"
#include "project/contents.h"
#include "rig.h"
#include "support/scratch_folder.h"
#include "ui/files/maze_preview.h"
#include "ui/project/project_commands.h"

#include <QCoreApplication>
#include <QDialog>
#include <QMessageBox>

using namespace sw;
using namespace sw::test;

namespace {

struct MazeImporter : Rig {
    QString write(const QString& name, std::string_view content) {
        must(formats::writeFile(path(name).toStdString(), content));
        return path(name);
    }
    void open(const QString& file) {
        onFileDialog(file);
        answerNext();
        keys("Ctrl+O");
    }
    /// For the question of meanings, which follows that of the file.
    void answerNext() {
        if (answer)
            onDialog(std::exchange(answer, {}));
    }
    static ui::MazePreview& previewIn(QDialog& dialog) {
        return dynamic_cast<ui::MazePreview&>(*dialog.findChild<QWidget*>("maze-preview"));
    }
    /// Clicks a cell of the preview, and then a meaning.
    void give(QDialog& dialog, CellPos cell, Cell meaning) {
        clickOn(previewIn(dialog), previewIn(dialog).boxOf(cell).center().toPoint());
        clickOn(*dialog.findChild<QWidget*>(QString("meaning-%1").arg(static_cast<int>(meaning))), {8, 8});
    }
    std::string row(std::size_t index) { return formats::mazeRows(document().maze())[index]; }
    void comeBack() {
        QEvent activation(QEvent::WindowActivate);
        QCoreApplication::sendEvent(&window(), &activation);
    }

    std::function<void(QDialog&)> answer;
};

constexpr std::string_view kForeignMaze = "@@@@@@@\n@P***G@\n@*@@@*@\n@o****@\n@@@@@@@\n";

} // namespace

TEST_CASE_METHOD(MazeImporter, "the window asks what characters mean, shows the maze, and remembers the answer") {
    const QString file = write("at.lay", kForeignMaze);
    answer = [](QDialog& dialog) { dialog.reject(); };
    open(file);
    CHECK_FALSE(document().isMaze());

    answer = [&](QDialog& dialog) {
        CHECK(formats::mazeRows(*previewIn(dialog).maze())[1] == "%P   G%");
        give(dialog, {2, 1}, Cell::Pellet);
        CHECK(formats::mazeRows(*previewIn(dialog).maze())[1] == "%P...G%");
        dialog.accept();
    };
    open(file);
    CHECK(row(1) == "%P...G%");
    keys("Ctrl+W");
    restart();
    open(file);
    CHECK(row(1) == "%P...G%");
    CHECK_THAT(notice(), mentions("meanings that you gave"));

    onDialog([&](QDialog& dialog) {
        give(dialog, {2, 1}, Cell::PowerPellet);
        dialog.accept();
    });
    trigger("file.cell-meanings");
    CHECK(row(1) == "%PoooG%");

    // Another file is asked about, with the last answer filled in.
    answer = [](QDialog& dialog) { dialog.accept(); };
    open(write("other.txt", kForeignMaze));
    CHECK(document().origin().title == "other");
    CHECK(row(1) == "%PoooG%");
}

TEST_CASE_METHOD(MazeImporter, "a maze is reloaded with its meanings, and only a new character is asked about") {
    answer = [](QDialog& dialog) { dialog.accept(); };
    open(write("at.lay", kForeignMaze));
    write("at.lay", "@@@@@@@\n@P*@*G@\n@*@@@*@\n@o****@\n@@@@@@@\n");
    onMessageBox(QMessageBox::Yes);
    comeBack();
    waitFor([&] { return row(1) == "%P % G%"; });
    CHECK_FALSE(document().modified());

    write("at.lay", "@@@@@@@\n@P*=*G@\n@*@@@*@\n@o****@\n@@@@@@@\n\n");
    onMessageBox(QMessageBox::Yes);
    onDialog([&](QDialog& dialog) {
        give(dialog, {3, 1}, Cell::GhostDoor);
        dialog.accept();
    });
    comeBack();
    waitFor([&] { return row(1) == "%P - G%"; });
}

TEST_CASE_METHOD(MazeImporter, "a maze that joins a project brings its meanings along") {
    must(workspace().project().create({.path = path("p.swproject").toStdString()}));
    onDialog([](QDialog& dialog) { dialog.accept(); });
    ui::addLevelFiles(window(), workspace(), {write("at.lay", kForeignMaze)});
    CHECK_THAT(must(formats::readFile(path("p.swproject").toStdString())),
               mentions(R"("cells": ["*=empty", "@=wall"])"));
    const project::Project& project = workspace().project().value();
    CHECK(project::loadLevel(project, project.levels.at(0)).has_value());
}

TEST_CASE_METHOD(MazeImporter, "a maze that cannot be played exports to Tiled unasked, but not over another's map") {
    load(Maze::walled());
    onFileDialog(path("a.tmx"));
    keys("Ctrl+E");
    open(path("a.tmx"));
    CHECK(document().origin().title == "a");
    CHECK(document().maze() == Maze::walled());

    const QString theirs = write("theirs.tmx", "<map />");
    onFileDialog(theirs);
    onMessageBox(QMessageBox::Yes);
    onMessageBox(QMessageBox::Cancel);
    keys("Ctrl+E");
    CHECK_THAT(lastMessage, mentions("a map that another program has made"));
    CHECK(must(formats::readFile(theirs.toStdString())) == "<map />");
}

TEST_CASE_METHOD(MazeImporter, "a picture of the question of meanings", "[.picture]") {
    trigger("sample.maze");
    onFileDialog(path("maze.tmx"));
    keys("Ctrl+E");
    // Tiles without types, as most tilesets have.
    const QString map = QString::fromStdString(must(formats::readFile(path("maze.tmx").toStdString())));
    answer = [&](QDialog& dialog) {
        for (const Cell cell : {Cell::Pellet, Cell::Player, Cell::Ghost, Cell::PowerPellet})
            give(dialog, document().maze().find(cell).front(), cell);
        photograph("maze-meanings", &dialog);
        dialog.reject();
    };
    open(write("maze.tmx", QString(map).replace(" type=", " kind=").toStdString()));
}
