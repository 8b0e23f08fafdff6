// A reference to a callable, for virtual functions that take a visitor. It needs no heap.
#pragma once

#include <utility>

namespace sw {

template <class Signature>
class FunctionRef;

/// It must not outlive the callable, so use it for parameters only.
template <class Return, class... Parameters>
class FunctionRef<Return(Parameters...)> {
public:
    template <class Callable>
    FunctionRef(const Callable& callable)
        : callable_(static_cast<const void*>(&callable)),
          call_([](const void* stored, Parameters... arguments) -> Return {
              return (*static_cast<const Callable*>(stored))(std::forward<Parameters>(arguments)...);
          }) {}

    Return operator()(Parameters... arguments) const {
        return call_(callable_, std::forward<Parameters>(arguments)...);
    }

private:
    const void* callable_;
    Return (*call_)(const void*, Parameters...);
};

} // namespace sw
