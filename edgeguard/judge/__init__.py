"""The model is asked three narrow questions: is it risky, was it wanted, and was it undone?"""
