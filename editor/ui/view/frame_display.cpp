#include "ui/view/frame_display.h"

#include <QGuiApplication>
#include <QMatrix4x4>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QOpenGLTextureBlitter>
#include <QOpenGLWidget>
#include <QPainter>

namespace sw::ui {
namespace {

class PlainDisplay : public QWidget {
public:
    PlainDisplay(FrameSource source, QWidget* parent) : QWidget(parent), source_(std::move(source)) {
        setAttribute(Qt::WA_OpaquePaintEvent);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const raster::Frame& frame = source_();
        const QImage columns(reinterpret_cast<const uchar*>(frame.pixels().data()), frame.height(), frame.width(),
                             QImage::Format_RGB32);
        QPainter(this).drawImage(rect(), columns.transformed(QTransform().rotate(90)).mirrored(true, false));
    }

private:
    FrameSource source_;
};

class OpenGlDisplay : public QOpenGLWidget {
public:
    OpenGlDisplay(FrameSource source, QWidget* parent) : QOpenGLWidget(parent), source_(std::move(source)) {}
    ~OpenGlDisplay() override { release(); }

protected:
    void initializeGL() override {
        // Floating the dock replaces the context.
        contextEnd_ = connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &OpenGlDisplay::release);
        QOpenGLFunctions& gl = *context()->functions();
        gl.glGenTextures(1, &texture_);
        gl.glBindTexture(GL_TEXTURE_2D, texture_);
        for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
            gl.glTexParameteri(GL_TEXTURE_2D, filter, GL_NEAREST);
        for (const GLenum wrap : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
            gl.glTexParameteri(GL_TEXTURE_2D, wrap, GL_CLAMP_TO_EDGE);
        blitter_.emplace().create();
        blitter_->setRedBlueSwizzle(true);
    }

    void paintGL() override {
        const raster::Frame& frame = source_();
        QOpenGLFunctions& gl = *context()->functions();
        gl.glBindTexture(GL_TEXTURE_2D, texture_);
        gl.glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, frame.height(), frame.width(), 0, GL_RGBA, GL_UNSIGNED_BYTE,
                        frame.pixels().data());
        // The texture's rows run down the screen, and follow one another to the right.
        const QMatrix4x4 turn(0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);
        blitter_->bind();
        blitter_->blit(texture_, turn, QOpenGLTextureBlitter::OriginBottomLeft);
        blitter_->release();
    }

private:
    void release() {
        if (!blitter_)
            return;
        disconnect(contextEnd_);
        makeCurrent();
        context()->functions()->glDeleteTextures(1, &texture_);
        blitter_.reset();
        doneCurrent();
    }

    FrameSource source_;
    std::optional<QOpenGLTextureBlitter> blitter_;
    GLuint texture_ = 0;
    QMetaObject::Connection contextEnd_;
};

} // namespace

QWidget* makeFrameDisplay(FrameSource source, QWidget* parent) {
    // The offscreen platform can make a context, but cannot show a widget that uses it.
    if (QGuiApplication::platformName() != "offscreen" && QOpenGLContext().create())
        return new OpenGlDisplay(std::move(source), parent);
    return new PlainDisplay(std::move(source), parent);
}

} // namespace sw::ui
