package dev.dropfour.promises;

@Release.Needed
class DataOfRelease10IT extends DataOfRelease {
    DataOfRelease10IT() {
        super(Release.V1_0);
    }
}
