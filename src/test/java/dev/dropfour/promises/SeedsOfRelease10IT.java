package dev.dropfour.promises;

@Release.Needed
class SeedsOfRelease10IT extends SeedsOfRelease {
    SeedsOfRelease10IT() {
        super(Release.V1_0);
    }
}
