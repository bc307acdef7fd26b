package dev.dropfour.identity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dropfour.errors.Refusal;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NamesTest {
    private final Names names = new Names(List.of("\uFEFFTurnip", "  swéde\r", "", "mangel wurzel", "ruß"));

    @ParameterizedTest
    @ValueSource(
            strings = {
                "turnip",
                "Big TURNIP!",
                "tûrnìp",
                "ｔｕｒｎｉｐ",
                "t u r n i p",
                "a t.u.r.n.i.p",
                "tur\u200Bnip",
                "big\u200Btur\u0301nip",
                "turnip_99",
                "turnip99",
                "Swede",
                "Mangel-Wurzel",
                "m a n g e l w u r z e l",
                "RUSS",
                "tu\u202Ernip"
            })
    void aBlockedWordIsFoundHoweverItIsWritten(String name) {
        assertThatThrownBy(() -> names.accept(name))
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.code()).isEqualTo(Refusal.Code.NAME_NOT_ALLOWED));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Turnips",
                "Sweden",
                "mangel",
                "Russell",
                "turn ip",
                "👩\u200D👩\u200D👧",
                "می\u200Cخواهم",
                "❤\uFE0F",
                " Ann "
            })
    void anyOtherNameIsKept(String name) {
        assertThat(names.accept(name)).isEqualTo(name);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {" ", "\u200B\u200D", "\u3164", "\u2800\u00A0", "\u202E\u2028", "\u0301\uFE0F", "\u115F\u1160"})
    void aNameThatCannotBeSeenIsNone(String name) {
        assertThat(names.accept(name)).isNull();
    }

    @Test
    void separatorsAndOverridesGo() {
        assertThat(names.accept("\u202EAn\u2028n\u2066a\u2029")).isEqualTo("Anna");
    }
}
