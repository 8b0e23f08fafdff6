// The registers of the STM32F429 that the drivers use, under the names of its reference manual, RM0090.
#pragma once

#include <cstdint>

namespace sw::firmware {

template <class T>
T* memoryAt(std::uintptr_t address) {
    return reinterpret_cast<T*>(address); // NOLINT(performance-no-int-to-ptr)
}

struct Register {
    std::uint32_t address;

    std::uint32_t read() const { return *memoryAt<volatile std::uint32_t>(address); }
    void write(std::uint32_t value) const { *memoryAt<volatile std::uint32_t>(address) = value; }
    /// Whether any of them is set.
    bool has(std::uint32_t bits) const { return (read() & bits) != 0; }
    void change(std::uint32_t mask, std::uint32_t value) const { write((read() & ~mask) | value); }
    void set(std::uint32_t bits) const { change(0, bits); }
    void clear(std::uint32_t bits) const { change(bits, 0); }
};

/// Several bits of a register that hold a number.
struct Field {
    int shift;
    int width;

    constexpr std::uint32_t mask() const { return ((1U << width) - 1) << shift; }
    constexpr std::uint32_t operator()(std::uint32_t value) const { return value << shift; }
};

/// Lets every write finish before the next instruction is fetched.
inline void barrier() {
    asm volatile("dsb\n isb" ::: "memory");
}

namespace scb {
inline constexpr Register VTOR{0xE000'ED08}, CPACR{0xE000'ED88};
inline constexpr std::uint32_t CPACR_FPU = 0xFU << 20;
} // namespace scb

namespace systick {
inline constexpr Register CTRL{0xE000'E010}, LOAD{0xE000'E014}, VAL{0xE000'E018};
inline constexpr std::uint32_t CTRL_ENABLE = 1, LOAD_RELOAD = 0xFF'FFFF;
} // namespace systick

namespace rcc {
inline constexpr Register CR{0x4002'3800}, PLLCFGR{0x4002'3804}, CFGR{0x4002'3808}, AHB1ENR{0x4002'3830},
    APB1ENR{0x4002'3840}, APB2ENR{0x4002'3844}, PLLSAICFGR{0x4002'3888}, DCKCFGR{0x4002'388C};
inline constexpr std::uint32_t CR_HSEON = 1U << 16, CR_HSERDY = 1U << 17, CR_PLLON = 1U << 24, CR_PLLRDY = 1U << 25,
                               CR_PLLSAION = 1U << 28, CR_PLLSAIRDY = 1U << 29;
inline constexpr Field PLLCFGR_PLLM{0, 6}, PLLCFGR_PLLN{6, 9}, PLLCFGR_PLLP{16, 2}, PLLCFGR_PLLSRC{22, 1},
    PLLCFGR_PLLQ{24, 4};
inline constexpr std::uint32_t CFGR_SW_PLL = 2, CFGR_SWS_PLL = 8, CFGR_PPRE1_DIV4 = 5U << 10,
                               CFGR_PPRE2_DIV2 = 4U << 13;
inline constexpr std::uint32_t APB1ENR_I2C3EN = 1U << 23, APB1ENR_PWREN = 1U << 28, APB2ENR_SPI5EN = 1U << 20,
                               APB2ENR_LTDCEN = 1U << 26;
inline constexpr Field PLLSAICFGR_PLLSAIN{6, 9}, PLLSAICFGR_PLLSAIR{28, 3}, DCKCFGR_PLLSAIDIVR{16, 2};
} // namespace rcc

namespace pwr {
inline constexpr Register CR{0x4000'7000}, CSR{0x4000'7004};
inline constexpr std::uint32_t CR_VOS = 3U << 14, CSR_VOSRDY = 1U << 14;
} // namespace pwr

namespace flash {
inline constexpr Register ACR{0x4002'3C00}, KEYR{0x4002'3C04}, SR{0x4002'3C0C}, CR{0x4002'3C10};
inline constexpr Field ACR_LATENCY{0, 4}, CR_SNB{3, 5}, CR_PSIZE{8, 2};
inline constexpr std::uint32_t ACR_PRFTEN = 1U << 8, ACR_ICEN = 1U << 9, ACR_DCEN = 1U << 10, ACR_DCRST = 1U << 12;
inline constexpr std::uint32_t KEY1 = 0x4567'0123, KEY2 = 0xCDEF'89AB;
inline constexpr std::uint32_t SR_ERRORS = 0x1F2, SR_BSY = 1U << 16;
inline constexpr std::uint32_t CR_PG = 1, CR_SER = 2, CR_STRT = 1U << 16, CR_LOCK = 1U << 31;
} // namespace flash

/// Port A's. Each later port lies `kStride` further on.
namespace gpio {
inline constexpr Register MODER{0x4002'0000}, OTYPER{0x4002'0004}, OSPEEDR{0x4002'0008}, IDR{0x4002'0010},
    BSRR{0x4002'0018}, AFRL{0x4002'0020}, AFRH{0x4002'0024};
inline constexpr std::uint32_t kStride = 0x400;
} // namespace gpio

namespace spi5 {
inline constexpr Register CR1{0x4001'5000}, SR{0x4001'5008}, DR{0x4001'500C};
inline constexpr Field CR1_BR{3, 3};
inline constexpr std::uint32_t CR1_MSTR = 1U << 2, CR1_SPE = 1U << 6, CR1_SSI = 1U << 8, CR1_SSM = 1U << 9;
inline constexpr std::uint32_t SR_RXNE = 1, SR_TXE = 2, SR_BSY = 1U << 7;
} // namespace spi5

namespace i2c3 {
inline constexpr Register CR1{0x4000'5C00}, CR2{0x4000'5C04}, DR{0x4000'5C10}, SR1{0x4000'5C14}, SR2{0x4000'5C18},
    CCR{0x4000'5C1C}, TRISE{0x4000'5C20};
inline constexpr std::uint32_t CR1_PE = 1, CR1_START = 1U << 8, CR1_STOP = 1U << 9, CR1_ACK = 1U << 10,
                               CR1_SWRST = 1U << 15;
inline constexpr std::uint32_t SR1_SB = 1, SR1_ADDR = 2, SR1_BTF = 4, SR1_RXNE = 1U << 6, SR1_TXE = 1U << 7,
                               SR1_BERR = 1U << 8, SR1_ARLO = 1U << 9, SR1_AF = 1U << 10;
inline constexpr std::uint32_t SR2_BUSY = 2, CCR_FS = 1U << 15;
} // namespace i2c3

namespace ltdc {
inline constexpr Register SSCR{0x4001'6808}, BPCR{0x4001'680C}, AWCR{0x4001'6810}, TWCR{0x4001'6814}, GCR{0x4001'6818},
    SRCR{0x4001'6824}, CPSR{0x4001'6844};
inline constexpr std::uint32_t GCR_LTDCEN = 1, SRCR_IMR = 1, SRCR_VBR = 2, CPSR_CYPOS = 0xFFFF;
} // namespace ltdc

/// Writes take effect at the next reload, and reads give the old value until then.
namespace layer1 {
inline constexpr Register CR{0x4001'6884}, WHPCR{0x4001'6888}, WVPCR{0x4001'688C}, PFCR{0x4001'6894}, CACR{0x4001'6898},
    BFCR{0x4001'68A0}, CFBAR{0x4001'68AC}, CFBLR{0x4001'68B0}, CFBLNR{0x4001'68B4}, CLUTWR{0x4001'68C4};
inline constexpr std::uint32_t CR_LEN = 1, CR_CLUTEN = 1U << 4, PFCR_L8 = 5, BFCR_CONSTANT_ALPHA = 0x405;
} // namespace layer1

} // namespace sw::firmware
