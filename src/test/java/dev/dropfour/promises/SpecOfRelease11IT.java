package dev.dropfour.promises;

@Release.Needed
class SpecOfRelease11IT extends SpecOfRelease {
    SpecOfRelease11IT() {
        super(Release.V1_1);
    }
}
