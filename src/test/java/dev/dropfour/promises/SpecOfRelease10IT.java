package dev.dropfour.promises;

@Release.Needed
class SpecOfRelease10IT extends SpecOfRelease {
    SpecOfRelease10IT() {
        super(Release.V1_0);
    }
}
