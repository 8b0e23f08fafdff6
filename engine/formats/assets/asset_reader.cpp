#include "formats/assets/asset_reader.h"

#include "formats/assets/lump_stack.h"
#include "formats/assets/resource_reader.h"
#include "formats/definitions/definition_reader.h"

namespace sw::formats {

std::shared_ptr<const Assets> readAssets(const std::shared_ptr<const LumpStack>& stack) {
    return std::make_shared<Assets>(readResources(stack), std::make_shared<Definitions>(readDefinitions(*stack)),
                                    stack);
}

} // namespace sw::formats
