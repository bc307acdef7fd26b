import dev.dropfour.client.apis.AdviceApi
import dev.dropfour.client.apis.GamesApi
import dev.dropfour.client.apis.PlayApi
import dev.dropfour.client.infrastructure.ApiClient
import dev.dropfour.client.infrastructure.ClientError
import dev.dropfour.client.infrastructure.ClientException
import dev.dropfour.client.infrastructure.Serializer
import dev.dropfour.client.models.Level
import dev.dropfour.client.models.MoveRequest
import dev.dropfour.client.models.NewGame
import dev.dropfour.client.models.Problem
import dev.dropfour.client.models.Seat
import dev.dropfour.client.models.SeatRequest
import dev.dropfour.client.models.Status
import java.util.UUID

private val url = System.getenv("DROPFOUR_URL") ?: "http://localhost:8080"

/** Beats the computer by following the hints, through the generated client alone. */
fun main() {
    val games = GamesApi(url)
    val play = PlayApi(url)
    val advice = AdviceApi(url)

    val seats = NewGame(red = SeatRequest(name = "Ann"), yellow = SeatRequest(computer = Level.EASY), seed = 7)
    var game = games.createGame(idempotencyKey = freshKey(), newGame = seats)
    ApiClient.accessToken = game.token

    while (game.status == Status.ACTIVE) {
        val hint = advice.getGameHint(game.id)
        println(hint.text)
        val move = MoveRequest(column = hint.column, version = game.version)
        game = play.makeMove(id = game.id, moveRequest = move, idempotencyKey = freshKey())
    }
    game.board.forEach(::println)
    check(game.winner == Seat.RED) { "The hints did not win: ${game.moves}" }
    check(games.getGame(game.id) == game) { "The stored game is not the one that was played" }

    val problem = refusalOf { play.makeMove(id = game.id, moveRequest = MoveRequest(column = 1)) }
    check(problem?.code == "game-over" && problem.game == game) { "A move after the end gave $problem" }
    println("Ann won in ${game.moves.length} discs. One more move is refused: ${problem.detail}")
}

private fun freshKey(): String = UUID.randomUUID().toString()

/** The generated client throws on a 4xx, and leaves the problem in the exception as text. */
private fun refusalOf(call: () -> Unit): Problem? =
    try {
        call()
        null
    } catch (refused: ClientException) {
        val body = (refused.response as ClientError<*>).body.toString()
        Serializer.moshi.adapter(Problem::class.java).fromJson(body)
    }
